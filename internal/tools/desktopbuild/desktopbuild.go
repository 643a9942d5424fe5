//go:build !js

// Package desktopbuild compiles a game for a native window: as one file to ship, or to be run at once.
package desktopbuild

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/format/bundle"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// Tag is the build tag that links the window.
const Tag = "drowse_desktop"

const windowIconSide = 256

// Options says what to build.
type Options struct {
	Package string   // a folder, a .go file or an import path; "." when empty
	Dir     string   // where relative paths start; the working directory when empty
	Assets  []string // folders whose contents join those of Package/assets; later ones win
	Tags    []string // build tags, besides Tag and those in GOFLAGS
	Env     []string // more KEY=value pairs for the go command

	// Target is a system, such as "windows" or "darwin/arm64". GOOS and GOARCH choose what it leaves out.
	Target string
	// Name is the file's, and the game's in messages. It is the last element of the import path when empty.
	Name string
	// Parameters are defaults for the game's command line, each as name=value.
	Parameters []string
	// Version, such as "1.2.3", is shown by Windows and macOS. ID is the bundle identifier on macOS.
	Version, ID string

	// Progress is told of steps that take long. It may be nil.
	Progress io.Writer
}

// game is a game that is ready to compile.
type game struct {
	*site.Native
	opts Options
	env  goEnv
	name string
}

func load(ctx context.Context, opts Options) (g *game, err error) {
	opts.Package = cmp.Or(opts.Package, ".")
	if err := opts.check(); err != nil {
		return nil, err
	}
	g = &game{opts: opts}
	g.Native, err = site.FindNative(site.Options{Package: opts.Package, Dir: opts.Dir, Assets: opts.Assets, Env: opts.Env})
	if err != nil {
		return nil, err
	}
	if err := g.chooseTarget(ctx); err != nil {
		return nil, err
	}
	tags := slices.Concat([]string{Tag}, g.env.tags(), opts.Tags)

	// Trying the C compiler takes about as long as listing the packages.
	var compiler string
	tried := make(chan error, 1)
	go func() {
		var err error
		compiler, err = g.env.findCompiler(ctx, opts.Env, tags)
		tried <- err
	}()
	if err = g.Load(ctx, tags); err == nil {
		err = g.checkPackages()
	}
	if err = cmp.Or(g.explain(err), <-tried); err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	g.SetEnv("CC=" + compiler)
	g.name = cmp.Or(opts.Name, bundle.DefaultName(g.Main.ImportPath), filepath.Base(g.Main.Dir))
	if err := checkName(g.name); err != nil {
		return nil, err
	}
	return g, nil
}

var (
	versionNumber    = regexp.MustCompile(`^\d{1,4}(\.\d{1,4}){0,2}$`)
	bundleIdentifier = regexp.MustCompile(`^[A-Za-z\d-]+(\.[A-Za-z\d-]+)+$`)
	// unportableName matches what some system refuses as the name of a file or a folder, or would hide.
	unportableName = regexp.MustCompile(`(?i)[<>:"/\\|?*\pC\x{fffd}]|^[. ]|[. ]$|^(con|prn|aux|nul|(com|lpt)\d)(\.|$)`)
)

func (o Options) check() error {
	switch {
	case o.Version != "" && !versionNumber.MatchString(o.Version):
		return fmt.Errorf("the version %q is not up to three numbers below 10000, such as 1.2.3", o.Version)
	case o.ID != "" && !bundleIdentifier.MatchString(o.ID):
		return fmt.Errorf("the identifier %q is not like com.example.mygame: it takes letters, digits, hyphens and dots", o.ID)
	}
	for _, parameter := range o.Parameters {
		if name, _, ok := strings.Cut(strings.TrimLeft(parameter, "-"), "="); (!ok || name == "") && !strings.HasPrefix(parameter, "#") {
			return fmt.Errorf("the parameter %q is not like name=value", parameter)
		}
	}
	return desktop.CheckParameters(o.Parameters)
}

func checkName(name string) error {
	if unportableName.MatchString(name) || len(name) > 100 {
		return fmt.Errorf("%q cannot be the name of a file on every system: choose another with --name", name)
	}
	return nil
}

// fileName returns the name of the executable.
func (g *game) fileName() string {
	if g.env.GOOS == "windows" {
		return g.name + ".exe"
	}
	return g.name
}

// writeBundle writes the game's bundle, and calls add for each asset.
func (g *game) writeBundle(ctx context.Context, w io.Writer, add func(bundle.Writer, site.Asset) error) error {
	writer, err := bundle.NewWriter(w, bundle.Header{Name: g.name, Parameters: g.opts.Parameters, Icon: g.IconFile(windowIconSide)})
	if err != nil {
		return err
	}
	for _, asset := range g.Assets {
		if err := errors.Join(ctx.Err(), add(writer, asset)); err != nil {
			return err
		}
	}
	return writer.Close()
}

// compile writes the executable. Stack traces need none of the symbols that it leaves out.
func (g *game) compile(ctx context.Context, output, overlay string, linkerFlags ...string) error {
	linkerFlags = append([]string{"-s", "-w"}, linkerFlags...)
	if g.env.GOOS == "windows" {
		linkerFlags = append(linkerFlags, "-extldflags=-static") // or it may need the compiler's DLLs
	}
	flags := []string{"-v", "-trimpath", "-o", output, "-ldflags=" + strings.Join(append(linkerFlags, g.env.flag("ldflags")), " ")}
	overlaid := ""
	if overlay != "" {
		flags, overlaid = append(flags, "-overlay", overlay), embeddingName
	}
	// Under -v, the go command names each package that is not in its cache as it starts on it.
	announced := false
	return g.Build(ctx, flags, overlaid, func(line string) bool {
		if strings.HasPrefix(line, "github.com/go-gl/gl/") && !strings.Contains(line, " ") && !announced && g.opts.Progress != nil {
			announced = true
			fmt.Fprintln(g.opts.Progress, "Compiling the OpenGL bindings. That takes about a minute, and only the first time.")
		}
		return line == "runtime/cgo" || slices.ContainsFunc(g.Packages, func(p site.Package) bool { return p.ImportPath == line })
	})
}
