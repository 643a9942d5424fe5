//go:build !js

package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
)

// private matches the folders whose packages make no promise.
var private = regexp.MustCompile(`^/(examples|bench|cmd)(/|$)|/internal(/|$)`)

// moduleAPI lists the features of the module in dir.
func moduleAPI(dir string) (api, error) {
	a := api{}
	for build, env := range map[builds][]string{native: {"GOOS=linux", "GOARCH=amd64"}, js: {"GOOS=js", "GOARCH=wasm"}} {
		module, packages, err := loadPublic(dir, env)
		if err != nil {
			return nil, err
		}
		for _, feature := range features(module, packages) {
			a[feature] |= build
		}
	}
	return a, nil
}

// loadPublic compiles a module's public packages, and reads their types.
func loadPublic(dir string, env []string) (module string, packages []*types.Package, err error) {
	list := func(args ...string) ([]string, error) {
		cmd := exec.Command("go", append([]string{"list"}, args...)...)
		var complaint strings.Builder
		cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &complaint
		out, err := cmd.Output()
		if err != nil {
			return nil, fmt.Errorf("%s go list: %w\n%s", strings.Join(env, " "), err, &complaint)
		}
		return strings.Split(strings.TrimSpace(string(out)), "\n"), nil
	}
	libraries, err := list("-e", "-find", "-f", `{{if and .GoFiles (ne .Name "main")}}{{.Module.Path}} {{.ImportPath}}{{end}}`, "./...")
	if err != nil {
		return "", nil, err
	}
	var public []string
	for _, line := range libraries {
		var path string
		module, path, _ = strings.Cut(line, " ")
		if !private.MatchString(strings.TrimPrefix(path, module)) {
			public = append(public, path)
		}
	}
	compiled, err := list(append([]string{"-export", "-f", "{{.ImportPath}} {{.Export}}"}, public...)...)
	if err != nil {
		return "", nil, err
	}
	exports := map[string]string{}
	for _, line := range compiled {
		path, file, _ := strings.Cut(line, " ")
		exports[path] = file
	}
	reader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, path := range public {
		pkg, err := reader.Import(path)
		if err != nil {
			return "", nil, err
		}
		packages = append(packages, pkg)
	}
	return module, packages, nil
}
