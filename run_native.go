//go:build !js && !drowse_desktop

package drowse

import (
	"fmt"
	"os"
)

func run(Config, func(*App) error) {
	fmt.Fprintln(os.Stderr, "This game needs a browser or a window. In its folder, run one of:\n\n\tdrowse serve .\n\tdrowse run .")
	os.Exit(2)
}
