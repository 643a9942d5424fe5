//go:build !js

package shaders

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/shadergen"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

var (
	firstSeed = flag.Int("seed", 1, "the seed of the first random program")
	seeds     = flag.Int("seeds", 16, "the number of random programs")
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func openGPU(t *testing.T) *browsertest.Page {
	page := browsertest.Open(t, browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/agree.js" {
			http.ServeFile(w, r, "testdata/agree.js")
		} else {
			w.Write([]byte(`<!doctype html><link rel="icon" href="data:,"><script type="module" src="agree.js"></script>`))
		}
	})), browsertest.Options{})
	page.WaitFor("globalThis.shade !== undefined")
	return page
}

// compare returns the number of pixels that it compared, and describes the first that differs by more than a tolerance.
func compare(page *browsertest.Page, c Case, tolerance float32, skipSteps bool) (compared int, fault string) {
	args, _ := json.Marshal([]any{c.GLSL, append([]uint32{}, c.Words...)}) // strings and numbers always encode
	var result struct {
		Log  string
		Bits []uint32
	}
	page.Eval(fmt.Sprintf("shade(...%s)", args), &result)
	if result.Bits == nil {
		return 0, "the GPU refuses it: " + result.Log
	}
	for i, want := range c.Want {
		if skipSteps && c.AtStep[i] {
			continue
		}
		var got [4]float32
		for channel := range got {
			got[channel] = math.Float32frombits(result.Bits[4*i+channel])
		}
		if !(Distance(got, want) <= tolerance) {
			return compared, fmt.Sprintf("pixel %d,%d is %v on the GPU and %v in Go", i%Side, i/Side, got, want)
		}
		compared++
	}
	return compared, ""
}

func TestTrickyShadersAgree(t *testing.T) {
	page := openGPU(t)
	for _, c := range corpus() {
		if _, fault := compare(page, c, 1.0/255, false); fault != "" {
			t.Errorf("%s: %s\n%s", c.Name, fault, c.GLSL)
		}
	}
}

func TestRandomProgramsAgree(t *testing.T) {
	page, compared := openGPU(t), 0
	for i, c := range runRandomPrograms(t) {
		n, fault := compare(page, c, 3.0/255, true)
		if compared += n; fault != "" {
			t.Errorf("-seed=%d: %s\n%s\n%s", *firstSeed+i, fault, randomProgram(*firstSeed+i), c.GLSL)
			page = openGPU(t) // the fault may have cost the context
		}
	}
	all := *seeds * Side * Side
	t.Logf("%d of %d pixels lie away from steps", compared, all)
	if *seeds >= 10 && compared < all*3/4 {
		t.Error("too few pixels were compared")
	}
}

// runRandomPrograms translates and runs all programs in one build.
func runRandomPrograms(t *testing.T) (cases []Case) {
	var source, runs strings.Builder
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		source.WriteString(randomProgram(seed))
		fmt.Fprintf(&runs, "run%d(),\n", seed)
	}
	// The module's path lets it import this package.
	dir := sitetest.Module(t, "github.com/drowse-engine/drowse/random", map[string]string{"main.go": prelude + source.String() +
		"func main() {\nif err := json.NewEncoder(os.Stdout).Encode([]shaders.Case{\n" + runs.String() + "}); err != nil {\npanic(err)\n}\n}\n"})
	if _, err := shadergen.Run(t.Context(), shadergen.Options{Dir: dir}); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "go", "run", "-gcflags=-N -l", ".") // optimizing takes longer than running
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(out, &cases); err != nil || len(cases) != *seeds {
		t.Fatalf("got %d programs: %v", len(cases), err)
	}
	return cases
}
