// Artgen draws the gallery's art, and gives each example the files that its source names.
// Run it in the repository's root:
//
//	go run ./examples/gallery/artgen
package main

import (
	"log"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/examples/gallery/internal/catalog"
	"github.com/drowse-engine/drowse/examples/office/artgen/cast"
	"github.com/drowse-engine/drowse/internal/tools/art"
)

// The palette. The examples spell these colors out, so that each can be copied alone.
const (
	night art.Color = 0x1f1d3d
	dusk  art.Color = 0x35315e
	slate art.Color = 0x5a5490
	lilac art.Color = 0xb9aef0
	cream art.Color = 0xfff4dc
	gold  art.Color = 0xffcb57
	coral art.Color = 0xff7f73
	rose  art.Color = 0xf5a3c7
	mint  art.Color = 0x7fdca4
	leaf  art.Color = 0x3f9c7c
	azure art.Color = 0x6fc3f7
	wood  art.Color = 0xb57a55
)

func main() {
	log.SetFlags(0)
	const gallery = "examples/gallery"
	files, err := generate(gallery)
	if err == nil {
		err = files.Write(gallery)
	}
	if err != nil {
		log.Fatalf("artgen, which runs in the repository's root: %v", err)
	}
}

func generate(gallery string) (art.Files, error) {
	// Each file comes with the files that it refers to.
	library := map[string]art.Files{
		"camp.json": camp(), "level.tmj": level(), "island.tmj": island(), "note.wav": {"note.wav": note().WAV()},
		"treats.png": {"treats.png": treats().Scaled(3).PNG()}, "seed.png": {"seed.png": seed().PNG()},
	}
	for name, picture := range map[string]art.Canvas{
		"dormouse.png": cast.Dormouse(), "mouse.png": strip(6, mouse), "coin.png": strip(6, coin),
		"tree.png": strip(3, tree), "crate.png": crate(), "spark.png": spark(), "frame.png": frame(),
		"country.png": country(), "glow.png": glow(), "paw.png": paw(), "skin.png": strip(9, skin),
		"ball.png": ball(), "ramp.png": ramp(),
		"meadow.png": meadow(), "landscape.png": landscape(), "dungeon.png": strip(7, dungeon),
		"sky.png": sky(), "peaks.png": peaks(), "hills.png": hills(), "pines.png": pines(), "turf.png": turf(),
	} {
		library[name] = art.Files{name: picture.Scaled(2).PNG()}
	}
	files := art.Files{}
	for _, example := range catalog.All {
		source, err := os.ReadFile(filepath.Join(gallery, example.Name, "main.go"))
		if err != nil {
			return nil, err
		}
		for name, set := range library {
			if !strings.Contains(string(source), strconv.Quote(name)) {
				continue
			}
			for name, data := range set {
				files[path.Join(example.Name, "assets", name)] = data
			}
		}
	}
	return files, nil
}

// strip lays n frames of one size side by side.
func strip(n int, draw func(frame int) art.Canvas) art.Canvas {
	size := draw(0).Bounds().Size()
	c := art.New(n*size.X, size.Y)
	for i := range n {
		c.Draw(i*size.X, 0, draw(i))
	}
	return c
}

func note() art.Sound {
	const middleC = 523.25
	s := art.Silence(0.5)
	s.Note(0, 0.5, middleC, middleC, 0.5)
	s.Note(0, 0.15, 4*middleC, 4*middleC, 0.12)
	return s
}
