//go:build !js

package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"

	"github.com/drowse-engine/drowse/internal/tools/meter"
)

// The sizes of the HTML, JavaScript and wasm that a page fetched.
const (
	codeBytes   meter.Key = "code_bytes"
	brotliBytes meter.Key = "code_brotli_bytes"
)

func sizeSection() section {
	p := timing{warmup: 0.3, window: 0.1}
	const office = "scene=office-idle&variant=best"
	small := p.row("drowse, examples/hello", hello, "")
	first := p.row("drowse, the starter game", starter, "")
	whole := p.row("drowse, examples/office", client, "name=Bench")
	rows := []row{
		p.row("PixiJS with its tilemap, the office", pixi, office),
		p.row("Phaser 3, the office", phaser3, office),
		p.row("Phaser 4, the office", phaser4, office),
		small,
		first,
		p.row("drowse, the starter game, Go 1.26", starter+plainSuffix, ""),
		p.row("drowse, all the benchmark's scenes", scenes, "scene=office-idle"),
		whole,
		p.row("drowse, examples/office, Go 1.26", client+plainSuffix, "name=Bench"),
		p.crowd("Ebitengine, one sprite", ebiten, "sprite", 1),
		p.row("Ebitengine, the office", ebiten, office),
	}
	return section{
		name: "size", title: "Download", rows: rows, measureSize: true,
		write: func(s *sheet) {
			packed := kilo("kB under brotli 11", brotliBytes)
			s.bars("size", "Code fetched, without assets", rows, packed)
			s.table("HTML, JavaScript and wasm", rows, packed, kilo("kB uncompressed", codeBytes), ranged("first frame over loopback, ms", meter.FirstFrame))
		},
		targets: func(r run) []target {
			kB := func(of row) float64 { return r.value(of, brotliBytes) / 1000 }
			const what = ": wasm, JavaScript and HTML under brotli"
			return []target{
				atMost("examples/hello"+what, kB(small), 480, " kB"),
				atMost("the starter game"+what, kB(first), 900, " kB").aiming(700),
				atMost("examples/office"+what, kB(whole), 1250, " kB").aiming(1000),
			}
		},
	}
}

// measureSize adds to a sample the size of the code that its page really fetched.
func (b *builder) measureSize(site string, sample meter.Sample) error {
	for _, address := range sample.Files {
		u, err := url.Parse(address)
		if err != nil {
			return err
		}
		name := u.Path
		if strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		if !slices.Contains([]string{".html", ".js", ".mjs", ".css", ".wasm"}, path.Ext(name)) {
			continue
		}
		code, err := os.ReadFile(filepath.Join(b.dir(site), name))
		if err != nil {
			return err
		}
		packed, err := b.brotliSize(code)
		if err != nil {
			return err
		}
		sample.Values[codeBytes] += float64(len(code))
		sample.Values[brotliBytes] += float64(packed)
	}
	return nil
}

// compressWasm does the slow part of measureSize in advance, as part of the build.
func (b *builder) compressWasm(site string) error {
	entries, err := os.ReadDir(b.dir(site))
	for _, e := range entries {
		if err == nil && path.Ext(e.Name()) == ".wasm" {
			var code []byte
			if code, err = os.ReadFile(filepath.Join(b.dir(site), e.Name())); err == nil {
				_, err = b.brotliSize(code)
			}
		}
	}
	return err
}

// brotliSize caches its results by content, since a large program takes a minute.
func (b *builder) brotliSize(code []byte) (int64, error) {
	file := filepath.Join(b.dir("brotli"), fmt.Sprintf("%x.br", sha256.Sum256(code)))
	if info, err := os.Stat(file); err == nil {
		return info.Size(), nil
	}
	var packed bytes.Buffer
	w := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24})
	_, err := w.Write(code)
	if err := errors.Join(err, w.Close()); err != nil {
		return 0, err
	}
	return int64(packed.Len()), replaceFile(file, packed.Bytes())
}
