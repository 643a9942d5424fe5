// Artgen draws the pictures of Moon Movers and synthesizes its sounds.
// Run it in the repository's root:
//
//	go run ./examples/crowd/artgen
package main

import (
	"log"
	"os"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

const assets = "examples/crowd/assets"

func main() {
	log.SetFlags(0)
	if _, err := os.Stat("examples/crowd/artgen"); err != nil {
		log.Fatalf("artgen: run it in the repository's root: %v", err)
	}
	if err := generate().Write(assets); err != nil {
		log.Fatalf("artgen: %v", err)
	}
}

func generate() art.Files {
	files := art.Files{}
	for name, picture := range map[string]art.Canvas{
		"folk": folk(2), "folk-large": folk(6), "moon": moon(), "props": props(), "plants": plants(),
		"cloud": cloud(), "crag": crag(), "springboard": springboard(), "icons": icons(),
		"glow": glow(), "pool": pool(), "stars": stars(), "mist": mist(),
	} {
		files[name+".png"] = picture.PNG()
	}
	for name, sound := range sounds() {
		files[name+".wav"] = sound.WAV()
	}
	return files
}
