//go:build !js

package tiled_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestJSONOnlyGameLinksLittle(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", ".")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	const module = "github.com/drowse-engine/drowse/"
	for pkg := range strings.FieldsSeq(string(out)) {
		switch pkg {
		case module + "geom", module + "tiled", module + "internal/engine/format/tree":
		case "encoding/xml", "encoding/json", "regexp", "image/png", "net/http":
			t.Errorf("tiled imports %s", pkg)
		default:
			if host, _, _ := strings.Cut(pkg, "/"); strings.Contains(host, ".") {
				t.Errorf("tiled imports %s", pkg)
			}
		}
	}
}
