//go:build !js

package site

import (
	"strings"
	"testing"
)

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
