//go:build !js

package desktopbuild

import (
	"fmt"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/site"
)

const (
	enginePackage = "github.com/drowse-engine/drowse"
	hostPackage   = enginePackage + "/internal/engine/host/desktop"
)

func (g *game) find(importPath string) (site.Package, bool) {
	if i := slices.IndexFunc(g.Packages, func(p site.Package) bool { return p.ImportPath == importPath }); i >= 0 {
		return g.Packages[i], true
	}
	return site.Package{}, false
}

// checkPackages refuses a program that cannot run in a window. It leaves other mistakes to the compiler.
func (g *game) checkPackages() error {
	for _, pkg := range g.Packages {
		if slices.Contains(pkg.Imports, "syscall/js") && !pkg.Standard {
			return fmt.Errorf("%s imports syscall/js, which only a browser has.\n"+
				"Keep such code in files that start with //go:build js, and give the desktop its own under //go:build !js", g.importer(pkg, "syscall/js"))
		}
	}
	engine, linked := g.find(enginePackage)
	_, hasHost := g.find(hostPackage)
	broken := slices.ContainsFunc(g.Packages, func(p site.Package) bool { return p.Error != nil })
	switch {
	case !linked && !broken:
		return fmt.Errorf("%s does not use drowse: name the folder of a game, whose func main calls drowse.Run", g.opts.Package)
	case linked && engine.Error == nil && !hasHost:
		return fmt.Errorf("%s links a version of drowse that has no desktop host, in %s: update the engine, and run 'go mod tidy'", g.opts.Package, g.Display(engine.Dir))
	}
	for _, pkg := range g.Packages {
		if strings.HasPrefix(pkg.ImportPath+"/", enginePackage+"/") {
			for _, path := range pkg.Imports {
				if library, ok := g.find(path); ok && library.Error != nil && len(library.GoFiles)+len(library.CgoFiles) == 0 {
					return g.missingLibrary(library)
				}
			}
		}
	}
	return nil
}

// missingLibrary reports one library, since go prints several lines for each.
func (g *game) missingLibrary(library site.Package) error {
	cause, _, _ := strings.Cut(library.Error.Err, "\n")
	cause, _, _ = strings.Cut(cause, "; to add")
	return fmt.Errorf("%s lacks a library that the desktop needs: %s\n%s", g.opts.Package, cause, tidyAdvice)
}

const tidyAdvice = "Run 'go mod tidy' in the game's folder, and 'go mod vendor' if it has a vendor folder"

// explain adds advice to the errors of the go command that a game made for the web may meet.
func (g *game) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case strings.Contains(err.Error(), "build constraints exclude all Go files in "+g.Main.Dir):
		return fmt.Errorf("%w\nA desktop build leaves out the files that are only for the browser, by //go:build js or by a name that ends in _js.go", err)
	case strings.Contains(err.Error(), "updates to go.mod needed"):
		return fmt.Errorf("the go.mod of %s lacks libraries that the desktop needs.\n%s", g.opts.Package, tidyAdvice)
	}
	return err
}

// importer returns the place at which a package imports another.
func (g *game) importer(pkg site.Package, imported string) string {
	for _, name := range pkg.GoFiles {
		path, positions := filepath.Join(pkg.Dir, name), token.NewFileSet()
		file, err := parser.ParseFile(positions, path, nil, parser.ImportsOnly)
		if err != nil {
			continue
		}
		for _, spec := range file.Imports {
			if strings.Trim(spec.Path.Value, "\"`") == imported {
				return fmt.Sprintf("%s:%d", g.Display(path), positions.Position(spec.Pos()).Line)
			}
		}
	}
	return pkg.ImportPath
}
