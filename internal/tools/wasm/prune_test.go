//go:build !js

package wasm

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/nodewasm"
)

// tracedAddresses lists, as a program would find them on its stack, the return addresses that the code stores.
func tracedAddresses(m *Module) (file []byte) {
	const getStackAndConstant, store, callAtEntry = "\x20\x01\x42", "\x37\x03\x00", "\x41\x00\x10"
	functions := m.Functions()
	sigpanic := (&Reader{Rest: m.Body(ImportSection)}).Number() + slices.IndexFunc(functions, func(f Function) bool { return f.Name == "runtime.sigpanic" })
	for i, f := range functions {
		for _, rest := range bytes.Split(f.Code, []byte(getStackAndConstant))[1:] {
			r := &Reader{Rest: rest}
			address := r.Number()
			if address>>16 != FirstFunction+i || string(r.Take(3)) != store {
				continue
			}
			file = binary.LittleEndian.AppendUint64(file, uint64(address))
			if string(r.Take(3)) == callAtEntry && r.Number() == sigpanic {
				file = binary.LittleEndian.AppendUint64(file, uint64(address+1))
			}
		}
	}
	return file
}

func tableBytes(m *Module) int {
	memory := m.memory()
	s := FindSymtab(memory)
	return len(bytes.TrimRight(memory[s.Tables:s.Index], "\x00"))
}

func TestPrunedTracebacksAreTheSame(t *testing.T) {
	pointers := regexp.MustCompile(`0x[0-9a-f]{6,}`)
	for _, toolchain := range nodewasm.Toolchains(t) {
		t.Run(toolchain.Name, func(t *testing.T) {
			linked, dir := toolchain.Build(t, "build", "./testdata/traces"), t.TempDir()
			m := parse(t, linked)
			if err := os.WriteFile(filepath.Join(dir, "addresses"), tracedAddresses(m), 0o600); err != nil {
				t.Fatal(err)
			}
			if err := m.Prune(); err != nil {
				t.Fatal(err)
			}
			run := func(file []byte) []string {
				return strings.Split(pointers.ReplaceAllString(toolchain.Run(t, dir, file, "addresses"), "0x"), "\n")
			}
			got, want := run(m.Encode()), run(linked)
			if len(want) < 20000 || len(got) != len(want) || !slices.Contains(want, "main.inner(...)") {
				t.Fatalf("%d lines, and %d before pruning, which start with %q", len(got), len(want), want[:min(20, len(want))])
			}
			for i := range want {
				if got[i] != want[i] {
					t.Fatalf("got %q, want %q", got[i], want[i])
				}
			}
			if before, after := tableBytes(parse(t, linked)), tableBytes(m); after > before*70/100 {
				t.Errorf("%d of %d bytes of tables are left", after, before)
			}
		})
	}
}
