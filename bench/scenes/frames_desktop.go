//go:build drowse_desktop

package main

import (
	"bufio"
	"fmt"
	"os"
	"sync/atomic"

	"github.com/drowse-engine/drowse"
)

// countFrames answers each line of input with the number of frames that have been drawn.
func countFrames(app *drowse.App) {
	var frames atomic.Int64
	app.AfterDraw(func() { frames.Add(1) })
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			fmt.Println(frames.Load())
		}
	}()
}
