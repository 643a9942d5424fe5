//go:build !js

package wasm

import (
	"bytes"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/nodewasm"
)

func parse(t *testing.T, file []byte) *Module {
	t.Helper()
	m, err := Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAStrippedProgramDoesTheSame(t *testing.T) {
	for _, toolchain := range nodewasm.Toolchains(t) {
		t.Run(toolchain.Name, func(t *testing.T) {
			linked := toolchain.Build(t, "build", "./testdata/unnamed")
			want := toolchain.Run(t, ".", linked)
			if !strings.Contains(want, "wrapper true") || !strings.Contains(want, "too deep to recover found") {
				t.Fatalf("the plain program prints\n%s", want)
			}
			m := parse(t, linked)
			if err := m.Prune(); err != nil {
				t.Fatal(err)
			}
			if got := toolchain.Run(t, ".", m.Encode()); got != want {
				t.Errorf("pruned, it prints\n%s\nwant\n%s", got, want)
			}
			m = parse(t, linked)
			if err := m.Strip(func(name string) bool { return name == "main.catch" }); err != nil {
				t.Fatal(err)
			}
			stripped := m.Encode()
			if got := toolchain.Run(t, ".", stripped); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
			for name, kept := range map[string]bool{"main.catch": true, "main.deepInTheStack": false, "main.callRescue": false, "unnamed/main.go": false} {
				if !bytes.Contains(linked, []byte(name)) || bytes.Contains(stripped, []byte(name)) != kept {
					t.Errorf("%s is kept: %v", name, !kept)
				}
			}
		})
	}
}

func TestWhatIsUnknownIsLeftAlone(t *testing.T) {
	linked := nodewasm.Toolchains(t)[0].Build(t, "build", "./testdata/unnamed")
	for want, file := range map[string][]byte{
		"built by go1.9": bytes.ReplaceAll(linked, []byte("go1.2"), []byte("go1.9")),
		"an unknown Go":  bytes.ReplaceAll(linked, []byte("producers"), []byte("consumers")),
		"unknown layout": bytes.ReplaceAll(linked, []byte("\x00main.catch\x00"), []byte("-main.catch\x00")),
	} {
		m := parse(t, file)
		m.JoinSegments()
		before := m.Encode()
		for _, err := range []error{m.Prune(), m.Strip(func(string) bool { return false })} {
			if err == nil || !strings.Contains(err.Error(), want) || !bytes.Equal(m.Encode(), before) {
				t.Errorf("got %v, want %q and no change", err, want)
			}
		}
	}
}
