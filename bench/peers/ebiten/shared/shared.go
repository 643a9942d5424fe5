// Package shared holds the scene rules; ../../rules.js is the same in JavaScript.
package shared

import (
	"bytes"
	"image"
	"image/png"

	"github.com/hajimehoshi/ebiten/v2"
)

// The size of the canvas.
const W, H = 1280, 720

// Sheet loads a PNG and cuts it into square frames.
func Sheet(name string, size int) (*ebiten.Image, []*ebiten.Image) {
	src, err := png.Decode(bytes.NewReader(File(name)))
	Must(err)
	img := ebiten.NewImageFromImage(src)
	var frames []*ebiten.Image
	for y := 0; y < img.Bounds().Dy(); y += size {
		for x := 0; x < img.Bounds().Dx(); x += size {
			frames = append(frames, img.SubImage(image.Rect(x, y, x+size, y+size)).(*ebiten.Image))
		}
	}
	return img, frames
}

// Must stops the page on an error.
func Must(err error) {
	if err != nil {
		panic(err)
	}
}
