//go:build !js

package law

import (
	"image"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

// inside leaves out the triangles that the canvas's edge cuts, since a GPU gives those new corners.
func inside(img *image.RGBA) *image.RGBA { return frame.Copy(img.SubImage(img.Rect.Inset(18))).Image }

// The scripts allow a few pixels on slanted edges to differ, which a seam could hide among.
func TestSlantedEdgesCoverTheSamePixelsInChromium(t *testing.T) {
	size := meshTheme.Size
	page := browsertest.Play(t, "./play", browsertest.Options{Query: "theme=meshes&seed=0", Width: int(size.X), Height: int(size.Y), Ratio: 1.5, Script: ask})
	twin := drowsetest.Run(t, Config, func(app *drowse.App) error {
		Serve(app, meshTheme, 0, false)
		return nil
	}, drowsetest.Options{Size: size, PixelRatio: 1.5})
	for _, angle := range []string{"0", "0.7853982", "1.5707964", "0.001", "-2.2"} {
		page.WaitFrames(1, func() { page.Eval(`ask("patchwork", "`+angle+`")`, nil) })
		twin.Send("patchwork", angle)
		twin.Settle()
		page.WaitQuiet()
		got := inside(page.Screenshot())
		if d := picture.Compare(got, inside(twin.Picture()), 3); d.Off > 0 || picture.IsBlank(got) {
			t.Errorf("at the angle %s the picture is blank, or differs from the software renderer's: %v", angle, d)
		}
	}
}
