//go:build !js

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"github.com/drowse-engine/drowse/internal/tools/desktopbuild"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// The sites that rows are measured on.
const (
	scenes  = "scenes"
	hello   = "hello"
	movers  = "movers"
	starter = "starter"
	client  = "office"
	limit   = "limit"
	floor   = "floor"
	phaser3 = "phaser3"
	phaser4 = "phaser4"
	pixi    = "pixi"
	ebiten  = "ebiten"
)

// drowsePackages has the main package of each site that drowse draws.
var drowsePackages = map[string]string{
	scenes: "./bench/scenes", hello: "./examples/hello", movers: "./examples/crowd",
	starter: "./internal/tools/starter/game", client: "./examples/office",
}

// A site of drowse whose name ends in plainSuffix is built with plainToolchain, which has no vector
// instructions. All other Go is built with site.VectorToolchain.
const (
	plainSuffix    = "-go1.26"
	plainToolchain = "go1.26.8"
)

// A site whose name ends in desktopSuffix is no page, but a folder with a program named game.
const desktopSuffix = "-desktop"

func isDrowse(name string) bool {
	return drowsePackages[strings.TrimSuffix(strings.TrimSuffix(name, plainSuffix), desktopSuffix)] != ""
}

// builder writes each site once into bench/.build. npm's and Go's own caches make a second build quick.
type builder struct {
	root, peers string
	// versions names what each built site was made with.
	versions map[string]string
}

func newBuilder(root string) *builder {
	return &builder{root: root, peers: filepath.Join(root, "bench", "peers"), versions: map[string]string{}}
}

func (b *builder) dir(name string) string { return filepath.Join(b.root, "bench", ".build", name) }

func (b *builder) build(ctx context.Context, name string) (err error) {
	if _, done := b.versions[name]; done {
		return nil
	}
	fmt.Fprintln(os.Stderr, "building", name)
	version := ""
	switch name {
	case scenes + desktopSuffix, client + desktopSuffix, ebiten + desktopSuffix:
		version, err = b.desktop(ctx, name)
	case limit:
		err = b.goPage(ctx, name, filepath.Join(b.root, "bench"), "limit/limit.js", "limit")
	case floor:
		err = b.page(name, filepath.Join(b.peers, "floor.js"), "", nil)
	case phaser3, phaser4:
		version, err = b.npmPage(ctx, name, "phaser.js", map[string]string{"phaser": name}, name)
	case pixi:
		version, err = b.npmPage(ctx, name, "pixi.js", nil, "pixi.js", "@pixi/tilemap")
	case ebiten:
		module := filepath.Join(b.peers, "ebiten")
		if err = b.goPage(ctx, name, module, "../ebiten.js", "office", "crowd"); err == nil {
			version, err = ebitenVersion(ctx, module)
		}
	default:
		version, err = b.drowse(ctx, name)
	}
	b.versions[name] = version
	return err
}

func (b *builder) drowse(ctx context.Context, name string) (string, error) {
	toolchain := site.VectorToolchain
	base, plain := strings.CutSuffix(name, plainSuffix)
	if plain {
		toolchain = plainToolchain
	}
	game, err := site.Build(ctx, site.Options{Package: drowsePackages[base], Dir: b.root, Env: []string{"GOTOOLCHAIN=" + toolchain}})
	if err != nil {
		return "", err
	}
	if _, err := game.Write(ctx, b.dir(name), site.None); err != nil {
		return "", err
	}
	vectors := game.Vectors()
	if vectors.On {
		return "drowse with " + vectors.GoVersion + " and vector instructions", nil
	}
	if !plain {
		fmt.Fprintln(os.Stderr, vectors)
	}
	return "drowse with " + vectors.GoVersion + " and plain loops", nil
}

// desktop builds drowse's programs as they would ship, and Ebitengine's crowd with the same Go.
func (b *builder) desktop(ctx context.Context, name string) (string, error) {
	toolchain := "GOTOOLCHAIN=" + site.VectorToolchain
	if pkg := drowsePackages[strings.TrimSuffix(name, desktopSuffix)]; pkg != "" {
		_, err := desktopbuild.Build(ctx, desktopbuild.Options{Package: pkg, Dir: b.root, Name: "game", Env: []string{toolchain}}, b.dir(name))
		return "drowse for the desktop with " + site.VectorToolchain, err
	}
	module := filepath.Join(b.peers, "ebiten")
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-o", filepath.Join(b.dir(name), "game"), "./crowd")
	build.Dir, build.Env, build.Stderr = module, append(os.Environ(), "GOWORK=off", toolchain), os.Stderr
	if err := build.Run(); err != nil {
		return "", err
	}
	if err := copyFile(filepath.Join(b.root, "bench", "scenes", "assets", "crowd.png"), filepath.Join(b.dir(name), "crowd.png")); err != nil {
		return "", err
	}
	return ebitenVersion(ctx, module)
}

func ebitenVersion(ctx context.Context, module string) (string, error) {
	return command(ctx, module, "go", "list", "-m", "-f", "Ebitengine {{.Version}} with "+site.VectorToolchain, "github.com/hajimehoshi/ebiten/v2")
}

// page bundles a script, and puts a page and the scenes' assets beside it.
func (b *builder) page(name, script, head string, alias map[string]string) error {
	dir := b.dir(name)
	bundle := esbuild.Build(esbuild.BuildOptions{
		EntryPointsAdvanced: []esbuild.EntryPoint{{InputPath: script, OutputPath: "main"}},
		AbsWorkingDir:       b.peers, Outdir: dir, Alias: alias, Format: esbuild.FormatESModule,
		Bundle: true, Splitting: true, MinifySyntax: true, MinifyWhitespace: true, MinifyIdentifiers: true, Write: true,
	})
	if len(bundle.Errors) > 0 {
		return errors.New(strings.Join(esbuild.FormatMessages(bundle.Errors, esbuild.FormatMessagesOptions{}), ""))
	}
	html := `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0;overflow:hidden;background:#000">` +
		head + `<script type="module" src="main.js"></script>`
	err := os.WriteFile(filepath.Join(dir, "index.html"), []byte(html), 0o666)
	for _, asset := range []string{"tiles.png", "chars.png", "crowd.png", "map.json"} {
		err = errors.Join(err, copyFile(filepath.Join(b.root, "bench", "scenes", "assets", asset), filepath.Join(dir, asset)))
	}
	return err
}

// goPage builds programs, which are under dir, as script is, with the flags of a drowse release.
func (b *builder) goPage(ctx context.Context, name, dir, script string, programs ...string) error {
	if err := b.page(name, filepath.Join(dir, script), `<script src="wasm_exec.js"></script>`, nil); err != nil {
		return err
	}
	for _, p := range programs {
		if _, err := command(ctx, dir, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", filepath.Join(b.dir(name), p+".wasm"), "./"+p); err != nil {
			return err
		}
	}
	goRoot, err := command(ctx, dir, "go", "env", "GOROOT")
	if err != nil {
		return err
	}
	return copyFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"), filepath.Join(b.dir(name), "wasm_exec.js"))
}

// npmPage builds a peer from npm, and returns the versions of its packages.
func (b *builder) npmPage(ctx context.Context, name, script string, alias map[string]string, packages ...string) (string, error) {
	lock, err := os.ReadFile(filepath.Join(b.peers, "package-lock.json"))
	if err != nil {
		return "", err
	}
	modules := filepath.Join(b.peers, "node_modules")
	stamp := filepath.Join(modules, ".installed-lock")
	if installed, _ := os.ReadFile(stamp); !bytes.Equal(installed, lock) {
		fmt.Fprintln(os.Stderr, "fetching the JavaScript engines with npm ci, into", modules)
		if _, err := command(ctx, b.peers, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"); err != nil {
			return "", fmt.Errorf("the JavaScript engines come from npm: %w", err)
		}
		if err := os.WriteFile(stamp, lock, 0o666); err != nil {
			return "", err
		}
	}
	var versions []string
	for _, p := range packages {
		var manifest struct{ Name, Version string }
		data, err := os.ReadFile(filepath.Join(modules, p, "package.json"))
		if err := errors.Join(err, json.Unmarshal(data, &manifest)); err != nil {
			return "", err
		}
		versions = append(versions, manifest.Name+" "+manifest.Version)
	}
	return strings.Join(versions, " with "), b.page(name, filepath.Join(b.peers, script), "", alias)
}

// command runs a build tool, with Go set to build for wasm, and returns what it printed.
func command(ctx context.Context, dir, name string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off", "GOTOOLCHAIN="+site.VectorToolchain), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", name, strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o666)
}
