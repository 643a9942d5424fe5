// Artgen draws the starter game's pictures and writes its map. Run it in the repository's root:
//
//	go run ./internal/tools/starter/artgen
package main

import (
	"log"
	"os"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

func main() {
	log.SetFlags(0)
	if _, err := os.Stat("internal/tools/starter/artgen"); err != nil {
		log.Fatalf("artgen: run it in the repository's root: %v", err)
	}
	if err := generate().Write("internal/tools/starter/game/assets"); err != nil {
		log.Fatalf("artgen: %v", err)
	}
}

func generate() art.Files {
	return art.Files{"hero.png": hero().PNG(), "tiles.png": tiles().PNG(), "level.tmj": level()}
}
