//go:build !js

package glsl

import (
	"embed"
	"fmt"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

//go:embed *.glsl
var files embed.FS

// Source returns the text of a shader for a draw's features and blend mode.
// The version is "300 es" or "330 core".
func Source(version string, shader Shader, features frame.Features, blend frame.Blend) string {
	if !blend.ReadsBackdrop() {
		blend = 0
	}
	varying := "in"
	if strings.HasSuffix(string(shader), ".vert") {
		varying = "out"
	}
	text := fmt.Appendf(nil, "#version %s\n#define FEATURES %d\n#define BACKDROP_BLEND %d\n#define VARYING %s\n", version, features, blend, varying)
	for name := range strings.FieldsSeq(string(shader)) {
		file, err := files.ReadFile(name + ".glsl")
		if err != nil {
			panic(err) // the shader is not one of the constants
		}
		text = append(text, file...)
	}
	return string(text)
}
