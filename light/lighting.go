package light

import (
	"image"
	"image/color"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/lights"
)

// Lighting is a node that holds lights, and darkens all that is drawn below it. Its alpha is the strength of the
// whole effect, so fading it in brings on the night. Pointers and [drowse.Scene.Pick] pass through it.
type Lighting struct {
	drowse.Node

	app     *drowse.App
	ambient drowse.Sprite
	group   drowse.Group // of the lights and boxes
	canvas  *drowse.Image

	lit   index[*Light] // by the area whose shadows they hold
	boxes index[*Box]
	tiles []*Tiles
	added int // boxes so far

	// Buffers for working out shadows.
	horizon   horizon
	nearLit   []*Light
	nearBoxes []*Box
	solid     []bool
}

// canvasSide is the size of the image that the lights' shaders paint. Only one pixel of it is stored.
const canvasSide = 1024

type images struct{ white, canvas *drowse.Image }

func newImages() *images {
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	pixel.Set(0, 0, color.White)
	// A smooth image is not stretched to whole pixels, so a shadow stays exactly on its wall.
	white := ext.NewSharedImage("light", pixel, true)
	return &images{white, white.Sub(0, 0, canvasSide, canvasSide)}
}

// New adds a lighting to a group or a layer. Where no light falls, colors are multiplied by ambient.
func New(parent drowse.Parent, ambient drowse.Color) *Lighting {
	whole, app := parent.NewGroup(), parent.Scene().App()
	images := ext.PerApp(app, newImages)
	lights.Multiply(whole)
	lights.IgnorePicks(whole)
	l := &Lighting{Node: whole.Node, app: app, ambient: whole.NewSprite(images.white), group: whole.NewGroup(), canvas: images.canvas}
	l.ambient.SetRepeat(true, true)
	l.SetAmbient(ambient)
	l.group.SetBlend(drowse.BlendAdd)
	l.OnRemove(func() {
		for len(l.tiles) > 0 {
			l.tiles[0].Remove()
		}
	})
	return l
}

// Ambient returns the color where no light falls.
func (l *Lighting) Ambient() drowse.Color { return l.ambient.Tint() }

// SetAmbient sets the color where no light falls. Black hides all, and white changes nothing.
func (l *Lighting) SetAmbient(c drowse.Color) { l.ambient.SetTint(c) }

// changed makes the lights that reach an area of the layer work out their shadows again, once they are in view.
func (l *Lighting) changed(area geom.Rect) {
	l.nearLit = l.lit.find(l.nearLit[:0], area, l.app)
	for _, light := range l.nearLit {
		if light.Alive() {
			light.invalidate()
		}
	}
	clear(l.nearLit)
}
