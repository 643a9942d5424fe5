//go:build !js

package starter

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/enginesrc"
)

// engineDir is where a game keeps an engine that is not published.
const engineDir = "third_party/drowse"

const copyNote = `
## The engine

` + "`" + engineDir + "`" + ` is a copy of the engine, since this version of it is not published. Keep it with the game.
To use a published version instead, delete that folder and run:

` + "```sh" + `
go mod edit -dropreplace ` + enginesrc.Module + ` -droprequire ` + enginesrc.Module + `
go mod tidy
` + "```\n"

// addModule adds a go.mod and a go.sum that need no further step. Without a release, it
// adds the engine too.
func addModule(files enginesrc.Files, path string, release *enginesrc.Release) error {
	engine, err := enginesrc.Source()
	if err != nil {
		return err
	}
	version, sums, replace := "v0.0.0", string(engine["go.sum"]), ""
	if release != nil {
		version = release.Version
		sums += fmt.Sprintf("%[1]s %[2]s %[3]s\n%[1]s %[2]s/go.mod %[4]s\n", enginesrc.Module, version, release.Sum, release.GoModSum)
	} else {
		replace = fmt.Sprintf("\nreplace %s => ./%s\n", enginesrc.Module, engineDir)
		files["README.md"] = append(files["README.md"], copyNote...)
		for name, data := range engine {
			files[engineDir+"/"+name] = data
		}
		files[engineDir+"/libraries.go"] = libraryImports()
	}
	var indirect strings.Builder
	words := strings.Fields(string(engine["go.mod"]))
	for _, library := range slices.Sorted(maps.Keys(enginesrc.Libraries)) {
		if i := slices.Index(words, library); i >= 0 {
			fmt.Fprintf(&indirect, "\t%s %s // indirect\n", library, words[i+1])
		}
	}
	files["go.mod"] = fmt.Appendf(nil, "module %s\n\n%s\n\nrequire %s %s\n\nrequire (\n%s)\n%s",
		path, goLine(engine["go.mod"]), enginesrc.Module, version, &indirect, replace)
	files["go.sum"] = []byte(strings.Join(slices.Sorted(strings.Lines(sums)), ""))
	return nil
}

// libraryImports returns a file for the engine's copy that no build includes. Without it, go mod tidy
// would drop the libraries of the packages that the game does not import yet.
func libraryImports() []byte {
	file := []byte("//go:build drowse_tidy\n\npackage drowse\n\n// These imports keep the engine's libraries in the game's go.mod.\nimport (\n")
	for _, pkg := range slices.Sorted(maps.Values(enginesrc.Libraries)) {
		file = fmt.Appendf(file, "\t_ %q\n", pkg)
	}
	return append(file, ")\n"...)
}

var goDirective = regexp.MustCompile(`(?m)^go \S+`)

func goLine(goMod []byte) string { return string(goDirective.Find(goMod)) }
