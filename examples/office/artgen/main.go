// Artgen draws the office's maps, people and sounds, and the project's mascot.
// Run it in the repository's root:
//
//	go run ./examples/office/artgen
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/drowse-engine/drowse/examples/office/artgen/cast"
	"github.com/drowse-engine/drowse/internal/tools/art"
)

const assets = "examples/office/assets/"

func main() {
	log.SetFlags(0)
	if _, err := os.Stat("examples/office/artgen"); err != nil {
		log.Fatalf("artgen: run it in the repository's root: %v", err)
	}
	files, err := generate()
	if err == nil {
		err = files.Write(".")
	}
	if err != nil {
		log.Fatalf("artgen: %v", err)
	}
}

func generate() (art.Files, error) {
	files := art.Files{
		assets + "client/shadow.png":     cast.Shadow().PNG(),
		assets + "client/emotes.png":     cast.Emotes().PNG(),
		assets + "client/chat.wav":       chatSound().WAV(),
		assets + "client/join.wav":       joinSound().WAV(),
		assets + "fountain.wav":          fountainSound().WAV(),
		"examples/hello/assets/hero.png": cast.Dormouse().Scaled(2).PNG(),
		"docs/images/logo.png":           cast.Dormouse().Scaled(6).PNG(),
	}
	for i, sheet := range cast.People() {
		files[fmt.Sprintf("%sclient/people/%d.png", assets, i)] = sheet.PNG()
	}
	for name, p := range map[string]*plan{"office": office(), "roof": roof()} {
		tmj, tiles, err := p.export(name + "-tiles.png")
		if err != nil {
			return nil, fmt.Errorf("map %s: %w", name, err)
		}
		files[assets+name+".tmj"] = tmj
		files[assets+name+"-tiles.png"] = tiles.PNG()
	}
	return files, nil
}
