//go:build !js

package reloop

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/nodewasm"
	"github.com/drowse-engine/drowse/internal/tools/wasm"
)

// tangle returns a program whose functions jump at random, also into the middle of loops, and switch goroutines as they go.
func tangle() string {
	random := rand.New(rand.NewPCG(1, 2))
	var source, calls strings.Builder
	for f := range 300 {
		labels := 2 + random.IntN(14)
		fmt.Fprintf(&source, "//go:noinline\nfunc f%d(x uint32) uint32 {\nfuel := 200\n", f)
		for l := range labels {
			fmt.Fprintf(&source, "if x == %d { goto L%d }\n", l*random.IntN(2)+1000*random.IntN(2), l)
		}
		for l := range labels {
			fmt.Fprintf(&source, "L%d:\nx = x*1664525 + %d\nif fuel--; fuel < 0 { return x }\n", l, random.Uint32())
			if f%3 > 0 && random.IntN(3) == 0 {
				source.WriteString("runtime.Gosched()\n")
			}
			for range random.IntN(3) {
				fmt.Fprintf(&source, "if x>>%d&1 == 0 { goto L%d }\n", 8+random.IntN(24), random.IntN(labels))
			}
		}
		fmt.Fprintf(&source, "goto L%d\n}\n", random.IntN(labels))
		fmt.Fprintf(&calls, "f%d, ", f)
	}
	return "package main\nimport (\"fmt\"; \"runtime\")\n" + source.String() +
		"func main() { for _, f := range []func(uint32) uint32{" + calls.String() + "} { for x := range uint32(8) { fmt.Println(f(x)) } } }\n"
}

func TestRewrittenProgramsDoWhatNativeOnesDo(t *testing.T) {
	tangled := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(tangled, []byte(tangle()), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, program := range map[string]string{"tangle": tangled, "runtime": "./testdata/runtime"} {
		want, err := exec.CommandContext(t.Context(), "go", "run", program).Output()
		if err != nil || len(want) == 0 {
			t.Fatalf("%s does not run natively: %v", name, err)
		}
		for _, toolchain := range nodewasm.Toolchains(t) {
			t.Run(name+"/"+toolchain.Name, func(t *testing.T) {
				linked := toolchain.Build(t, "build", program)
				rewritten, err := Module(linked)
				if err != nil {
					t.Fatal(err)
				}
				if got := toolchain.Run(t, ".", rewritten); got != string(want) {
					t.Errorf("got\n%.2000s\nwant\n%.2000s", got, want)
				}
				// Only a jump into a loop that has several entries still needs PC_B.
				jump := []byte{wasm.OpLocalSet, 0, wasm.OpBr}
				if before, after := bytes.Count(linked, jump), bytes.Count(rewritten, jump); after > before/4 {
					t.Errorf("%d of %d jumps still set PC_B", after, before)
				}
			})
		}
	}
}

func TestModuleLeavesWhatItDoesNotKnow(t *testing.T) {
	linked := nodewasm.Toolchains(t)[0].Build(t, "build", "./testdata/runtime")
	later := bytes.ReplaceAll(linked, []byte("go1.2"), []byte("go1.9"))
	if got, err := Module(later); err != nil || !bytes.Equal(got, later) {
		t.Errorf("the code of an untested Go was changed (error: %v)", err)
	}
	for _, broken := range [][]byte{nil, []byte("<!doctype html>"), linked[:len(linked)/2]} {
		if _, err := Module(broken); err == nil {
			t.Errorf("%d bytes that are no module gave no error", len(broken))
		}
	}
}
