//go:build !js

package site

import (
	"path/filepath"
	"strings"
	"testing"
)

// The same folders are the ones that go mod vendor copies.
func TestTheRenderersFilesAreWatched(t *testing.T) {
	program, err := Load(t.Context(), Options{Package: "../../../examples/hello"})
	if err != nil {
		t.Fatal(err)
	}
	for _, pattern := range []string{"glsl/*.glsl", "webgl/*.js"} {
		paths, _ := filepath.Glob(filepath.Join(program.webDir, "../../backend", pattern))
		if len(paths) == 0 {
			t.Errorf("no file matches %s", pattern)
		}
		for _, path := range paths {
			if !program.IsSource(path) {
				t.Errorf("a change to %s would not rebuild the game", path)
			}
		}
	}
}

func TestMinifyingGLSLKeepsItsTokensAndDirectives(t *testing.T) {
	const constants = "// Generated.\n#define LOW -2.0\n#define twice(x) (2 * (x))\n"
	const source = `// a comment
#define OWN (1 + 2)
float f(float a) { /* two
  lines */ return a - LOW + +LOWER; // why
#if A && B // why
  else
  return 1.0;
#endif
}`
	for _, ending := range []string{"\n", "\r\n"} {
		for text, want := range map[string]string{
			constants: "#define twice(x)(2*(x))\n",
			source:    "#define OWN (1 + 2)\nfloat f(float a){return a- -2.0+ +LOWER;\n#if A&&B\nelse return 1.0;\n#endif\n}\n",
		} {
			got := minifyGLSL(inlineMacros(strings.ReplaceAll(text, "\n", ending), strings.ReplaceAll(constants, "\n", ending)))
			if got != want {
				t.Errorf("with the line ending %q:\n%s\nwant:\n%s", ending, got, want)
			}
		}
	}
}
