// Package law exercises the damage law: after any sequence of changes, the picture that
// was patched together equals one drawn afresh with nothing culled.
//
// It holds the seeded changes, so that the software renderer and a browser run the same.
package law

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// Width and Height are the canvas that the changes are scaled for.
const (
	Width  = 200
	Height = 150
)

// World is a scene and the things in it that changes can pick from.
type World struct {
	*rand.Rand
	// Upright leaves out what two rasterizers may round differently, and what caches refuse:
	// rotation, repeats, GPU motion and blend modes.
	Upright bool

	app      *drowse.App
	scenes   []*drowse.Scene
	cameras  []*drowse.Camera
	textures []*drowse.Texture
	wholes   []*drowse.Image // made here, and not freed
	images   []*drowse.Image
	layers   []drowse.Layer
	groups   []drowse.Group
	sprites  []drowse.Sprite
	batches  []drowse.Batch
}

// New fills an app with a scene that follows from the seed.
func New(app *drowse.App, seed uint64, upright bool) *World {
	w := &World{Rand: rand.New(rand.NewPCG(seed, 1)), Upright: upright, app: app}
	w.scenes, w.cameras = []*drowse.Scene{app.Scene}, []*drowse.Camera{app.Camera()}
	for range 4 {
		w.addImage(app.NewImage(w.picture(8+w.IntN(40), 8+w.IntN(40))))
	}
	w.addGround()
	for range 3 {
		w.layers = append(w.layers, app.NewLayer())
	}
	for range 12 {
		w.Apply("Group.NewSprite")
	}
	for _, name := range []string{"Group.NewGroup", "Group.NewGroup", "Group.NewSprite", "Group.NewBatch", "crowd"} {
		w.Apply(name)
	}
	return w
}

// picture returns blotches that are opaque, translucent and clear.
func (w *World) picture(width, height int) image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	var palette [5]color.NRGBA
	for i := range palette {
		palette[i] = color.NRGBA{uint8(w.Uint32()), uint8(w.Uint32()), uint8(w.Uint32()), []uint8{255, 255, 255, 140, 0}[i]}
	}
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, palette[(x/3+y/5*2)%len(palette)])
		}
	}
	return img
}

func (w *World) addImage(img *drowse.Image) {
	img.SetFilter(drowse.Filter(w.IntN(2)))
	w.wholes, w.images = append(w.wholes, img), append(w.images, img)
}

func pick[T any](w *World, from []T) T { return from[w.IntN(len(from))] }

// alive picks a node that has not been removed, if there is one.
func alive[T interface{ Alive() bool }](w *World, from *[]T, fn func(T)) {
	*from = slices.DeleteFunc(*from, func(n T) bool { return !n.Alive() })
	if len(*from) > 0 {
		fn(pick(w, *from))
	}
}

func (w *World) sprite(fn func(drowse.Sprite)) { alive(w, &w.sprites, fn) }
func (w *World) batch(fn func(drowse.Batch))   { alive(w, &w.batches, fn) }
func (w *World) layer(fn func(drowse.Layer))   { alive(w, &w.layers, fn) }

func (w *World) group(fn func(drowse.Group)) {
	if w.flip() {
		alive(w, &w.groups, fn)
	} else {
		w.layer(func(l drowse.Layer) { fn(l.Group) })
	}
}

func (w *World) node(fn func(drowse.Node)) {
	switch w.IntN(6) {
	case 0:
		w.batch(func(b drowse.Batch) { fn(b.Node) })
	case 1, 2:
		w.group(func(g drowse.Group) { fn(g.Node) })
	default:
		w.sprite(func(s drowse.Sprite) { fn(s.Node) })
	}
}

func (w *World) flip() bool { return w.IntN(2) == 0 }

// number returns a multiple of an eighth, so that ties between pixels are common.
func (w *World) number(lo, hi float32) float32 { return lo + float32(w.IntN(int((hi-lo)*8)+1))/8 }

func (w *World) vec(lo, hi float32) geom.Vec { return geom.V(w.number(lo, hi), w.number(lo, hi)) }

func (w *World) point() geom.Vec { return geom.V(w.number(-40, Width+40), w.number(-40, Height+40)) }

func (w *World) rect() geom.Rect { return geom.Around(w.point(), w.vec(20, 160)) }

func (w *World) color() drowse.Color { return drowse.Color(w.Uint32() >> 8) }

func (w *World) image() *drowse.Image { return pick(w, w.images) }

func (w *World) angle() float32 {
	if w.Upright {
		return 0
	}
	return pick(w, []float32{0, 1.5707964, w.number(-7, 7)})
}

func (w *World) animation() *drowse.Animation {
	return drowse.Sheet{pick(w, w.wholes), pick(w, w.wholes), pick(w, w.wholes)}.Animation(w.number(5, 60))
}
