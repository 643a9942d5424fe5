//go:build !js

// Package site turns a game's main package into a static web site, which it
// can serve, write to a folder or pack into a zip file. [Native] gives a desktop
// build the same package, assets and icon.
package site

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/drowse-engine/drowse/internal/tools/reloop"
)

// Options says what to build.
type Options struct {
	Package string   // a folder, a .go file or an import path; "." when empty
	Dir     string   // where relative paths start; the working directory when empty
	Assets  []string // folders whose contents join those of Package/assets; later ones win
	Index   string   // the page; Package/index.html or a generated one when empty
	Tags    []string // build tags
	Env     []string // more KEY=value pairs for the go command

	// Offline makes Write and Zip add what a game needs to be installed, and to start without a network.
	Offline bool

	// Strip removes the names of functions and their lines, which only tracebacks and the inspector show.
	Strip bool

	// Fast builds for development and tests. It shares the build cache with go
	// vet, and keeps real file names in panics and function names in profiles.
	Fast bool
}

// Site is a built game, and an http.Handler that serves it from "/". The
// generated files are in memory; assets are read from their folders when needed.
type Site struct {
	program   *Program
	wasm      []byte
	wasmName  string
	bundle    []byte
	template  []byte            // the page, with a placeholder for the script's name
	generated map[string][]byte // as they are served
	built     time.Time
	packages  []PackageSize
	gzipped   sync.Map // file name → *gzipped
}

// The generated names that stay the same from build to build.
const (
	pageName   = "index.html"
	moduleName = "drowse.js"
	latestName = "drowse-latest.json"
)

// Build is Load followed by Program.Build.
func Build(ctx context.Context, opts Options) (*Site, error) {
	program, err := Load(ctx, opts)
	if err != nil {
		return nil, err
	}
	return program.Build(ctx)
}

// Build compiles the program and bundles its JavaScript. It writes nothing but
// temporary files, and the translations of shaders that have changed.
func (p *Program) Build(ctx context.Context) (*Site, error) {
	if err := p.translateShaders(ctx); err != nil {
		return nil, err
	}
	wasm, err := p.compile(ctx)
	if err != nil {
		return nil, err
	}
	s := &Site{program: p, built: time.Now()}
	if wasm, err = reloop.Module(wasm); err != nil {
		return nil, fmt.Errorf("reading the wasm of %s: %w", p.opts.Package, err)
	}
	if !p.opts.Fast {
		if wasm, s.packages, err = p.shrink(wasm); err != nil {
			return nil, err
		}
	}
	s.wasm, s.wasmName = wasm, "game-"+digest(wasm)[:12]+".wasm"
	if s.bundle, err = p.bundle(); err != nil {
		return nil, err
	}
	if s.template, err = p.page(); err != nil {
		return nil, err
	}
	s.generated, _ = s.generate(s.template, nil)
	if err := s.checkClashes(); err != nil {
		return nil, err
	}
	return s, nil
}

// Version changes whenever a generated file does. Assets do not count.
func (s *Site) Version() string {
	return digest(append(slices.Clone(s.generated[moduleName]), s.generated[pageName]...))[:12]
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
