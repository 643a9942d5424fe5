//go:build !js

package site

import (
	"context"
	"image"
	"path/filepath"
)

// Native is a game that is built for a desktop, with the assets, icon, shaders and messages of its site.
type Native struct {
	// The fields are set by Load.
	Main     Package
	Packages []Package // Main, and all that it links
	Title    string
	Assets   []Asset // sorted by name

	program *Program
	assets  *listing
	icon    icon
}

// Package is a package as the go command lists it.
type Package = listedPackage

// Asset is a file that the game can load.
type Asset struct {
	Name, Path   string
	Compressible bool
}

// FindNative finds a game's folder, without running the go command.
func FindNative(opts Options) (*Native, error) {
	program, err := newProgram(opts, nil)
	return &Native{program: program}, err
}

// Load lists the packages and the assets. The tags replace those of the options.
func (n *Native) Load(ctx context.Context, tags []string) (err error) {
	p := n.program
	p.opts.Tags = tags
	if n.Packages, err = p.list(ctx); err != nil {
		return err
	}
	if n.Main, err = p.mainOf(n.Packages); err != nil {
		return err
	}
	p.dir, p.packages, p.index = n.Main.Dir, n.Packages, filepath.Join(n.Main.Dir, pageName)
	if err := p.findAssets(); err != nil {
		return err
	}
	if n.assets, err = p.listAssets(); err != nil {
		return err
	}
	for _, f := range n.assets.sorted() {
		n.Assets = append(n.Assets, Asset{f.name, f.source, compressible(f.name)})
	}
	page, _ := p.readPage() // a broken page has no title, and does no other harm here
	n.Title = p.title(readHead(page))
	if n.icon, err = p.findIcon(n.assets, n.Title); err != nil {
		return err
	}
	return n.assets.checkFolders()
}

// SetEnv adds KEY=value pairs to the environment of later go commands.
func (n *Native) SetEnv(pairs ...string) { n.program.platform = append(n.program.platform, pairs...) }

// Go runs the go command in the game's module, and returns its output.
func (n *Native) Go(ctx context.Context, args ...string) ([]byte, error) {
	return n.program.runGo(ctx, args...)
}

// Build translates the shaders that have changed, and runs go build. If overlaid is not "", it names a file that
// an -overlay adds to the main package. Each line that go prints is offered to take, and the others make the error.
func (n *Native) Build(ctx context.Context, flags []string, overlaid string, take func(line string) bool) error {
	p := n.program
	if err := p.translateShaders(ctx); err != nil {
		return err
	}
	args := p.goArgs("build", flags)
	if overlaid != "" && filepath.Ext(p.pattern) == ".go" {
		args = append(args, "./"+overlaid)
	}
	_, err := p.runGoFiltered(ctx, take, args...)
	return err
}

// Icon returns the game's icon, fitted into a square.
func (n *Native) Icon(side int) image.Image { return n.icon.fit(side, false) }

// IconFile returns Icon as a PNG file.
func (n *Native) IconFile(side int) []byte { return n.icon.encode(side, false) }

// Output returns the absolute path of an output folder, or an error if the next build would take it for assets.
func (n *Native) Output(dir string) (string, error) {
	dir = n.program.abs(dir)
	return dir, n.assets.checkOutside(dir)
}

// Display returns a path as a message should show it.
func (n *Native) Display(path string) string { return n.program.displayPath(path) }
