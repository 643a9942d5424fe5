// Artgen draws the starter game's pictures and writes its map. Run it in the repository's root:
//
//	go run ./internal/starter/artgen
package main

import (
	"log"
	"os"

	"github.com/drowse-engine/drowse/internal/art"
)

func main() {
	log.SetFlags(0)
	if _, err := os.Stat("internal/starter/artgen"); err != nil {
		log.Fatalf("artgen: run it in the repository's root: %v", err)
	}
	if err := generate().Write("internal/starter/game/assets"); err != nil {
		log.Fatalf("artgen: %v", err)
	}
}

func generate() art.Files {
	return art.Files{"hero.png": hero().PNG(), "tiles.png": tiles().PNG(), "level.tmj": level()}
}
