//go:build !js

package site

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// glslConstants is the generated file beside the shaders, whose macros are inlined.
const glslConstants = "constants.glsl"

// importGLSL lets a script import a .glsl file as a minified string.
func importGLSL(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: `\.glsl$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		source, err := os.ReadFile(args.Path)
		constants, constantsErr := os.ReadFile(filepath.Join(filepath.Dir(args.Path), glslConstants))
		text := minifyGLSL(inlineMacros(string(source), string(constants)))
		return api.OnLoadResult{Contents: &text, Loader: api.LoaderText}, cmp.Or(err, constantsErr)
	})
}

var (
	glslComment = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)`)
	glslMacro   = regexp.MustCompile(`(?m)^#define (\w+) (.*)`) // one without parameters
	glslWord    = regexp.MustCompile(`\w+`)
)

// inlineMacros replaces the macros of constants by their values, and drops their definitions.
// A value must not use another such macro.
func inlineMacros(source, constants string) string {
	values := map[string]string{}
	for _, macro := range glslMacro.FindAllStringSubmatch(constants, -1) {
		values[macro[1]] = strings.TrimSpace(macro[2])
	}
	if source == constants {
		return glslMacro.ReplaceAllString(source, "")
	}
	return glslWord.ReplaceAllStringFunc(source, func(word string) string { return cmp.Or(values[word], word) })
}

// minifyGLSL drops comments, and the spaces and line breaks that separate nothing.
func minifyGLSL(source string) string {
	var out []byte
	endLine := func() {
		if len(out) > 0 && out[len(out)-1] != '\n' {
			out = append(out, '\n')
		}
	}
	for line := range strings.Lines(glslComment.ReplaceAllString(source, " ")) {
		line = strings.TrimSpace(line)
		isDirective := strings.HasPrefix(line, "#")
		if isDirective {
			endLine()
		}
		// Without the space after its name, a macro's value in parentheses would become its parameters.
		if glslMacro.MatchString(line) {
			out, line = append(out, line...), ""
		}
		for word := range strings.FieldsSeq(line) {
			if len(out) > 0 && wouldJoin(out[len(out)-1], word[0]) {
				out = append(out, ' ')
			}
			out = append(out, word...)
		}
		if isDirective {
			endLine()
		}
	}
	endLine()
	return string(out)
}

// wouldJoin reports whether two characters could become one token without a space between them.
func wouldJoin(a, b byte) bool {
	isWord := func(c byte) bool { return c == '_' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' }
	return isWord(a) && isWord(b) || a == b && (a == '+' || a == '-')
}
