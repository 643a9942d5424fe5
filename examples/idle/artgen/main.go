// Artgen paints the pictures of Wickhaven and synthesizes its sounds.
// Run it in the repository's root:
//
//	go run ./examples/idle/artgen
package main

import (
	"log"
	"os"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

func main() {
	log.SetFlags(0)
	if _, err := os.Stat("examples/idle/artgen"); err != nil {
		log.Fatalf("artgen: run it in the repository's root: %v", err)
	}
	files := soundFiles()
	for name, picture := range pictures() {
		files[name] = picture.PNG()
	}
	if err := files.Write("examples/idle/assets"); err != nil {
		log.Fatalf("artgen: %v", err)
	}
}

func soundFiles() art.Files {
	files := art.Files{}
	for name, sound := range sounds() {
		files[name+".wav"] = sound.WAV()
	}
	return files
}

func pictures() map[string]art.Canvas {
	return map[string]art.Canvas{
		"skies.png":      skies(),
		"stars.png":      picture(640, 640, 1.5, stars),
		"mountains.png":  picture(1200, 90, 1.5, mountains),
		"cloud.png":      picture(300, 60, 1.5, cloud),
		"waves.png":      picture(600, 300, 1.5, waves),
		"aurora.png":     picture(900, 260, 0.5, aurora),
		"beam.png":       picture(400, 100, 0.5, beam),
		"glitter.png":    picture(100, 120, 2, glitter),
		"glow.png":       sheet(128, 128, 1, 1, func(p pen) { p.glow(0, 0, 64, white, 1) }),
		"sun.png":        sheet(200, 200, 2, 1, sun),
		"island.png":     picture(800, 240, 2, func(p pen) { island(p.at(0, -260, 1)) }),
		"lighthouse.png": picture(80, 180, 3, func(p pen) { lighthouse(p.at(40, 176, 1)) }),
		"props.png":      sheet(120, 112, 2, 4, props()...),
		"guests.png":     sheet(56, 56, 3, 4, guests()...),
		"icons.png":      sheet(56, 56, 2, 10, icons()...),
		"skins.png":      sheet(48, 48, 2, 6, skins()...),
	}
}
