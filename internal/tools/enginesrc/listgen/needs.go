//go:build !js

package main

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
)

const (
	module = "github.com/drowse-engine/drowse"
	// viewer is the one program that the drowse command compiles from its embedded source.
	viewer = module + "/internal/tools/mapview/viewer"
	// shadergen is the command that a game runs from go generate.
	shadergen = module + "/cmd/shadergen"
	// engine is embedded whole, so that its packages can move without a change to the list.
	engine = "internal/engine"
)

// platforms are those on which a game is played or tested. Their imports differ.
var platforms = []string{"js/wasm", "linux/amd64", "darwin/arm64", "windows/amd64"}

// needs is what it takes to compile the public packages, the viewer and shadergen.
type needs struct {
	folders   map[string]bool   // of the engine's module
	libraries map[string]string // other modules, each with one of its packages
}

func findNeeds(dir string) (needs, error) {
	found := needs{map[string]bool{}, map[string]string{}}
	for _, platform := range platforms {
		packages, err := goList(dir, platform, "-find", "-f", `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`, "./...")
		if err != nil {
			return found, err
		}
		args := []string{"-deps", "-f", "{{with .Module}}{{.Path}},{{$.ImportPath}}{{end}}", viewer, shadergen}
		deps, err := goList(dir, platform, append(args, slices.DeleteFunc(packages, isPrivate)...)...)
		if err != nil {
			return found, err
		}
		for _, dep := range deps {
			found.add(dep)
		}
	}
	return found, nil
}

// add takes a module's path and one of its packages, with a comma between them.
func (n needs) add(dep string) {
	owner, pkg, _ := strings.Cut(dep, ",")
	folder := strings.TrimPrefix(pkg, module+"/")
	switch {
	case owner != module:
		if known := n.libraries[owner]; !strings.Contains(pkg+"/", "/internal/") && (known == "" || pkg < known) {
			n.libraries[owner] = pkg
		}
	case pkg == module:
	case strings.HasPrefix(folder+"/", engine+"/"):
		n.folders[engine] = true
	case isPrivate(pkg):
		n.folders[folder] = true
	default:
		n.folders[topFolder(pkg)] = true
	}
}

// isPrivate reports whether a package lies outside the folders that a game imports from.
func isPrivate(pkg string) bool {
	return slices.Contains([]string{"internal", "cmd", "examples", "bench", "node_modules"}, topFolder(pkg))
}

func topFolder(pkg string) string {
	top, _, _ := strings.Cut(strings.TrimPrefix(pkg, module+"/"), "/")
	return top
}

// goList returns the words that go list prints. It also lists packages that do not compile,
// and those of a desktop build, for which it needs no C compiler.
func goList(dir, platform string, args ...string) ([]string, error) {
	goos, goarch, _ := strings.Cut(platform, "/")
	var stderr strings.Builder
	cmd := exec.Command("go", append([]string{"list", "-e", "-tags=drowse_desktop"}, args...)...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(cmd.Environ(), "GOOS="+goos, "GOARCH="+goarch, "GOWORK=off", "CGO_ENABLED=1")
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list for %s: %w\n%s", platform, err, &stderr)
	}
	return strings.Fields(string(out)), nil
}
