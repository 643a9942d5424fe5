//go:build !js

package desktopbuild

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/format/bundle"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// maxAssetBytes leaves room under the 2 GB of data that Go's linker takes.
const maxAssetBytes = 1_500_000_000

// The main package seems to hold these two files while it is compiled. Data that is appended to an
// executable would be simpler, but would break its signature on macOS.
const (
	embeddingName = "drowse-bundle.go"
	bundleName    = ".drowse-bundle.zip"
)

const embedding = `package main

import (
	_ "embed"
	_ "unsafe"
)

//go:linkname _drowseBundle ` + bundle.Symbol + `
//go:embed ` + bundleName + `
var _drowseBundle string
`

// writeOverlay writes the files for the go command's -overlay into dir. It returns that flag's value and the bundle's size.
func (g *game) writeOverlay(ctx context.Context, dir string) (overlay string, size int64, err error) {
	if rel, err := filepath.Rel(g.env.GOMODCACHE, g.Main.Dir); err == nil && filepath.IsLocal(rel) {
		return "", 0, fmt.Errorf("%s is in the module cache, where the go command lets no assets be added: build a copy of its source", g.opts.Package)
	}
	if err := g.checkAssetSize(); err != nil {
		return "", 0, err
	}
	file, err := os.Create(filepath.Join(dir, bundleName))
	if err != nil {
		return "", 0, err
	}
	if err = g.writeBundle(ctx, file, addAsset); err == nil {
		size, err = file.Seek(0, io.SeekCurrent)
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return "", 0, fmt.Errorf("packing the assets: %w", err)
	}
	replace := map[string]string{}
	for _, name := range []string{embeddingName, bundleName} {
		replace[filepath.Join(g.Main.Dir, name)] = filepath.Join(dir, name)
	}
	text, _ := json.Marshal(map[string]any{"Replace": replace}) // strings always encode
	overlay = filepath.Join(dir, "overlay.json")
	return overlay, size, errors.Join(os.WriteFile(overlay, text, 0o666), os.WriteFile(filepath.Join(dir, embeddingName), []byte(embedding), 0o666))
}

func (g *game) checkAssetSize() error {
	var total int64
	for _, asset := range g.Assets {
		info, err := os.Stat(asset.Path)
		if err != nil {
			return fmt.Errorf("reading an asset: %w", err)
		}
		total += info.Size()
	}
	if total > maxAssetBytes {
		return fmt.Errorf("the assets of %s have %d MB, and one file can hold %d MB", g.opts.Package, (total+1e6-1)/1e6, maxAssetBytes/1_000_000)
	}
	return nil
}

func addAsset(w bundle.Writer, asset site.Asset) error {
	file, err := os.Open(asset.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	// Music is streamed from where it lies.
	return w.Add(asset.Name, file, asset.Compressible && !strings.EqualFold(path.Ext(asset.Name), ".wav"))
}
