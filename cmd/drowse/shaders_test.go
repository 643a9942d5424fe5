//go:build !js

package main

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func TestANewGameTranslatesItsShaders(t *testing.T) {
	t.Chdir(newGame(t))
	const source = `package main

import "github.com/drowse-engine/drowse/shader"

//go:generate go run github.com/drowse-engine/drowse/cmd/shadergen

//drowse:shader
func Fade(in shader.Pixel, _ struct{}) shader.Color { return in.Color().Scale(0.5) }
`
	sitetest.Write(t, "fade.go", source)
	if out, err := exec.CommandContext(t.Context(), "go", "generate").CombinedOutput(); err != nil {
		t.Fatalf("go generate gave %v:\n%s", err, out)
	}
	if out, err := execute(t, "shaders", "--check"); err != nil || out != "" {
		t.Errorf("a current translation gave %v:\n%s", err, out)
	}
	sitetest.Write(t, "fade.go", strings.Replace(source, "0.5", "0.25", 1))
	if _, err := execute(t, "shaders", "--check", "./..."); err == nil || !strings.Contains(err.Error(), "shaders_gen.go is stale") {
		t.Errorf("a stale translation gave %v", err)
	}
	if out, err := execute(t, "shaders"); err != nil || !strings.HasPrefix(out, "Updated ") || !strings.Contains(read(t, "shaders_gen.go"), "0.25") {
		t.Errorf("drowse shaders gave %v:\n%s", err, out)
	}
}
