//go:build !js

// Tiled times scrolling and loading a huge map against a small one. If DROWSE_TILED_CASES
// names a folder of reference maps, it also times drowse render against tmxrasterizer on them.
//
//	DROWSE_TILED_CASES=DIR go run ./bench/tiled
package main

import (
	"fmt"
	"os"

	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
)

func main() {
	err := compareScrolling()
	if dir := os.Getenv(mapcases.Variable); err == nil && dir != "" {
		err = compareRendering(dir)
	} else if err == nil {
		fmt.Printf("\nSet %s to time drowse render too.\n", mapcases.Variable)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
