//go:build !js

package textures

import (
	"errors"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

// WriteRingFont writes the MSDF font that Serve loads, whose one letter is a ring.
func WriteRingFont(dir string) error {
	page := image.NewRGBA(image.Rect(0, 0, 40, 40))
	level := func(depth float64) uint8 { return uint8(255 * geom.Clamp(0.5+depth/6, 0, 1)) }
	for i := range 40 * 40 {
		radius := math.Hypot(float64(i%40)-19.5, float64(i/40)-19.5)
		page.SetRGBA(i%40, i/40, color.RGBA{level(15 - radius), level(radius - 8), 0, 255})
	}
	const description = "common lineHeight=40\ndistanceField fieldType=msdf distanceRange=6\nchar id=79 x=0 y=0 width=40 height=40 xadvance=36.5"
	return errors.Join(picture.Save(filepath.Join(dir, "ring.png"), page), os.WriteFile(filepath.Join(dir, "ring.fnt"), []byte(description), 0o600))
}
