//go:build !js

// Command constgen copies the engine's numbers and struct layouts from Go into JavaScript
// and GLSL, so that Go is their only definition. After changing one, run
//
//	go generate ./internal/tools/constgen
//
// gpu.go and page.go list what is copied. It reads the source and imports none of it, so it
// also sees private types and those that only the wasm build has.
package main

//go:generate go run . ../../..

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: constgen MODULE_ROOT")
		os.Exit(2)
	}
	err := write(os.Args[1])
	if err != nil {
		fmt.Fprintln(os.Stderr, "constgen:", err)
		os.Exit(1)
	}
}

func write(root string) error {
	files, err := generate(os.DirFS(root))
	if err != nil {
		return err
	}
	for name, text := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(root, filepath.FromSlash(name)), []byte(text), 0o666))
	}
	return err
}

// generate returns the text of each generated file, by its path in the module.
func generate(module fs.FS) (map[string]string, error) {
	src := newSource(module)
	files := map[string]string{}
	for _, f := range append(gpuFiles(src), pageFiles(src)...) {
		files[f.path] = f.text.String()
	}
	return files, errors.Join(src.errors...)
}
