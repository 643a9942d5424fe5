//go:build !js

package shared

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"
)

var frames atomic.Int64

// The benchmark asks for the number of frames with a line of input.
func init() {
	ebiten.SetWindowSize(W, H)
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			fmt.Println(frames.Load())
		}
	}()
}

// CountFrame is called in each frame that is drawn.
func CountFrame() { frames.Add(1) }

// Param returns the value of an argument such as n=5, or def.
func Param(name, def string) string {
	for _, arg := range os.Args[1:] {
		if value, ok := strings.CutPrefix(arg, name+"="); ok {
			return value
		}
	}
	return def
}

// File returns a file of the working folder.
func File(name string) []byte {
	data, err := os.ReadFile(name)
	Must(err)
	return data
}
