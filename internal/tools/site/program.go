//go:build !js

package site

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// enginePackages is the prefix of the packages whose folders may hold the engine's JavaScript.
const enginePackages = "github.com/drowse-engine/drowse/internal/"

// Program is a main package and the files that its site is made from.
type Program struct {
	// SourceDirs are the folders, without their subfolders, in which a change
	// can call for a new build. IsSource says which files do.
	SourceDirs []string
	// AssetDirs are the folders whose contents are part of the site; later ones win.
	AssetDirs []string

	opts            Options
	workDir         string // where the go command runs, which picks the module
	pattern         string
	dir             string // the main package's folder
	index           string // may not exist, unless the options named it
	goroot          string
	webDir          string
	parts           map[string]string // name → its part.js
	embedded        []string
	pageUsesScripts bool // a change to a script among the assets can change the page
	packages        []listedPackage
	vectors         Vectors
	platform        []string // the KEY=value pairs that choose what the go command builds for
}

// listedPackage is the part of `go list -json` that matters here.
type listedPackage struct {
	ImportPath, Name, Dir, Root         string
	Standard, DepOnly                   bool
	GoFiles, InvalidGoFiles, EmbedFiles []string
	CgoFiles, SysoFiles, Imports        []string
	Module                              *module
	Error                               *struct{ Err string }
}

type module struct {
	Path, Version, Dir string
	Replace            *module
}

// editable reports whether the package is outside GOROOT and the module cache.
func (l *listedPackage) editable() bool {
	return !l.Standard && l.Dir != "" && (l.Module == nil || cmp.Or(l.Module.Replace, l.Module).Version == "")
}

// Load finds the package, its dependencies and its assets. It succeeds for a
// program that does not compile, so that a watcher knows where to expect the fix.
func Load(ctx context.Context, opts Options) (*Program, error) {
	p, err := newProgram(opts, []string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"})
	if err != nil {
		return nil, err
	}
	packages, err := p.listWithVectors(ctx)
	if err != nil {
		return nil, err
	}
	main, err := p.mainOf(packages)
	if err != nil {
		return nil, err
	}
	p.dir, p.packages = main.Dir, packages
	for _, pkg := range packages {
		p.add(pkg, main.Module)
	}
	if err := p.findAssets(); err != nil {
		return nil, err
	}
	p.index = filepath.Join(p.dir, pageName)
	if opts.Index != "" {
		p.index = p.abs(opts.Index)
		if _, err := os.Stat(p.index); err != nil {
			return nil, fmt.Errorf("the custom page: %w", err)
		}
		p.SourceDirs = append(p.SourceDirs, filepath.Dir(p.index))
	}
	slices.Sort(p.SourceDirs)
	p.SourceDirs = slices.Compact(p.SourceDirs)
	return p, nil
}

func newProgram(opts Options, platform []string) (p *Program, err error) {
	opts.Package = cmp.Or(opts.Package, ".")
	if opts.Dir, err = filepath.Abs(opts.Dir); err != nil {
		return nil, err
	}
	p = &Program{opts: opts, parts: map[string]string{}, platform: platform}
	return p, p.locate()
}

// IsSource reports whether a change to this file can change the generated files.
func (p *Program) IsSource(path string) bool {
	name, dir := filepath.Base(path), filepath.Dir(path)
	switch {
	case path == p.index, slices.Contains(p.embedded, path), slices.Contains(p.SourceDirs, path), p.pageUsesScripts && isScript(name):
		return true
	case Ignored(name), strings.HasSuffix(name, "_test.go"), !slices.Contains(p.SourceDirs, dir):
		return false
	}
	ext := filepath.Ext(name)
	return slices.Contains([]string{".go", ".s", ".js", ".glsl", ".mod", ".sum", ".work"}, ext) ||
		slices.ContainsFunc(p.embedded, func(e string) bool { return filepath.Dir(e) == dir && filepath.Ext(e) == ext })
}

func (p *Program) importPaths() (paths []string) {
	for _, pkg := range p.packages {
		paths = append(paths, pkg.ImportPath)
	}
	return paths
}

func (p *Program) abs(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(p.opts.Dir, path)
}

// locate chooses where the go command runs. That is the game's own folder if the user named one,
// so that it may belong to any module.
func (p *Program) locate() error {
	name := p.opts.Package
	path := p.abs(name)
	info, err := os.Stat(path)
	switch {
	// Windows drops the dots at a name's end, so it finds a folder for "./...".
	case err == nil && info.IsDir() && filepath.Base(name) != "...":
		p.workDir, p.pattern = path, "."
	case err == nil && filepath.Ext(path) == ".go":
		p.workDir, p.pattern = filepath.Dir(path), "./"+filepath.Base(path)
	case strings.Contains(name, "..."):
		return fmt.Errorf("%s is a pattern: name the folder of one main package", name)
	case err == nil:
		return fmt.Errorf("%s is not a Go package: name the folder of the game's main package", name)
	case !errors.Is(err, fs.ErrNotExist):
		return err
	case build.IsLocalImport(filepath.ToSlash(name)) || filepath.IsAbs(name) || strings.HasPrefix(name, "-") || filepath.Ext(name) == ".go":
		return fmt.Errorf("%s: no such folder or file", name)
	default:
		p.workDir, p.pattern = p.opts.Dir, name
	}
	return nil
}

func (p *Program) list(ctx context.Context) ([]listedPackage, error) {
	out, err := p.goCommand(ctx, "list", "-e", "-deps",
		"-json=ImportPath,Name,Dir,Root,Standard,DepOnly,GoFiles,InvalidGoFiles,EmbedFiles,CgoFiles,SysoFiles,Imports,Module,Error")
	if err != nil {
		return nil, err
	}
	var packages []listedPackage
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var pkg listedPackage
		if err := decoder.Decode(&pkg); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}

func (p *Program) mainOf(packages []listedPackage) (listedPackage, error) {
	name := p.opts.Package
	named := slices.DeleteFunc(slices.Clone(packages), func(l listedPackage) bool { return l.DepOnly })
	if len(named) != 1 {
		return listedPackage{}, fmt.Errorf("%s names %d packages: name the folder of one main package", name, len(named))
	}
	main := named[0]
	switch {
	case main.Error != nil && main.Dir == "" && p.pattern == name && name != ".":
		return main, fmt.Errorf("%s is neither a folder nor a known package: %s", name, main.Error.Err)
	case main.Error != nil && len(main.GoFiles)+len(main.CgoFiles)+len(main.InvalidGoFiles) == 0:
		return main, fmt.Errorf("%s: %s", name, main.Error.Err)
	case main.Name != "main" && len(main.InvalidGoFiles) == 0:
		return main, fmt.Errorf("%s is package %s, not package main: name the folder with the game's func main", name, main.Name)
	}
	return main, nil
}

func (p *Program) add(pkg listedPackage, mainModule *module) {
	if pkg.ImportPath == "runtime" {
		p.goroot = pkg.Root
	}
	// The scripts are found by their names, since a game may link an engine with another layout.
	if strings.HasPrefix(pkg.ImportPath, enginePackages) && pkg.Dir != "" {
		if exists(filepath.Join(pkg.Dir, loaderName)) {
			p.webDir = pkg.Dir
		}
		if part := filepath.Join(pkg.Dir, "part.js"); exists(part) {
			p.parts[filepath.Base(pkg.Dir)] = part
		}
	}
	if pkg.editable() {
		p.SourceDirs = append(p.SourceDirs, pkg.Dir)
		if pkg.Module != nil && pkg.Module.Dir != "" {
			p.SourceDirs = append(p.SourceDirs, pkg.Module.Dir)
		}
		for _, name := range pkg.EmbedFiles {
			path := filepath.Join(pkg.Dir, name)
			p.embedded = append(p.embedded, path)
			p.SourceDirs = append(p.SourceDirs, filepath.Dir(path))
		}
	}
	// A package that is imported before it is written will appear below the
	// nearest folder that exists.
	if pkg.Dir == "" && mainModule != nil && mainModule.Dir != "" {
		if rest, ok := strings.CutPrefix(pkg.ImportPath, mainModule.Path+"/"); ok {
			p.SourceDirs = append(p.SourceDirs, nearestExisting(filepath.Join(mainModule.Dir, rest)))
		}
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func nearestExisting(path string) string {
	for !exists(path) && path != filepath.Dir(path) {
		path = filepath.Dir(path)
	}
	return path
}
