//go:build !js

package drowse

import (
	"fmt"
	"os"
)

func run(Config, func(*App) error) {
	fmt.Fprintln(os.Stderr, "This game runs in a browser. In its folder, run:\n\n\tdrowse serve .")
	os.Exit(2)
}
