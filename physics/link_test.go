//go:build !js

package physics

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestAProgramWithOnlyBoxesLinksNoSolver(t *testing.T) {
	file := filepath.Join(t.TempDir(), "boxes.wasm")
	build := exec.CommandContext(t.Context(), "go", "build", "-o", file, "../bench/physics")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	program, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{"physics.(*World).slide": true, "physics.(*solver).slide": false, "physics.(*form).": false} {
		if bytes.Contains(program, []byte(name)) != want {
			t.Errorf("%s is linked: %v", name, !want)
		}
	}
}
