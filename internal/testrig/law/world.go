// Package law exercises the damage law: after any sequence of changes, the picture that
// was patched together equals one drawn afresh with nothing culled, and a forced tick
// never changes the picture of a sleeping game.
//
// It holds the seeded changes, so that the software renderer and a browser run the same.
package law

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/tilemap"
)

// World is a scene and the things in it that changes can pick from.
type World struct {
	*rand.Rand
	Options
	// Snapshots has the pixels that textures have returned.
	Snapshots []*image.RGBA
	// HasText is true once a change may have drawn text.
	HasText bool

	app       *drowse.App
	source    rand.PCG
	changes   map[string]func()
	main      *stage
	stages    map[drowse.Layer]*stage
	scenes    []*stage
	textures  []*stage
	cameras   []camera
	wholes    []*drowse.Image // made here, and not freed
	images    []*drowse.Image
	dots      []*drowse.Image // a few pixels wide
	views     []view
	layers    []drowse.Layer
	groups    []drowse.Group
	sprites   []drowse.Sprite
	batches   []drowse.Batch
	withParts []drowse.Batch
	puppets   map[drowse.Sprite]puppet
	loading   map[drowse.Sprite]bool
	herds     []*herd
	grids     []grid
	maps      []*tilemap.Layer
	packages
	layouts
	lights
	filtered []filterTarget
	geometry

	// shrinksAway is true once the user's absence may lower the resolution, which waits for a drawn frame.
	shrinksAway bool
}

// Options is what a world must know of the game that it is in.
type Options struct {
	// Size is the canvas that the changes are scaled for.
	Size geom.Vec
	// Upright leaves out what two rasterizers may round differently, and what caches refuse:
	// rotation, repeats and blend modes.
	Upright bool
	// Reference marks the game that the other is compared with. It always draws sharp.
	Reference bool
	// Puppets has the world set the frames of looping animations itself.
	Puppets bool
}

// stage is a scene or a texture.
type stage struct {
	scene   *drowse.Scene
	texture *drowse.Texture
	// rank keeps a texture from showing itself: a stage shows only textures of a lower rank.
	rank float64
	size geom.Vec
}

type camera struct {
	*drowse.Camera
	stage *stage
}

// New returns a world with a few images and empty layers.
func New(app *drowse.App, seed uint64, options Options) *World {
	w := &World{Options: options, app: app, stages: map[drowse.Layer]*stage{}, puppets: map[drowse.Sprite]puppet{}, loading: map[drowse.Sprite]bool{}}
	w.source.Seed(seed, 1)
	w.Rand, w.changes = rand.New(&w.source), w.allChanges()
	w.main = &stage{scene: app.Scene, rank: 1, size: w.Size}
	w.scenes, w.cameras = []*stage{w.main}, []camera{{app.Camera(), w.main}}
	for range 4 {
		w.addImage(app.NewImage(w.picture(8+w.IntN(40), 8+w.IntN(40))))
		w.dots = append(w.dots, app.NewImage(w.picture(3+w.IntN(7), 3+w.IntN(7))))
	}
	for range 3 {
		w.addLayer(w.main)
	}
	ext.BeforeSync(app, w.movePuppets)
	return w
}

func (w *World) addLayer(st *stage) (l drowse.Layer) {
	if st.texture != nil {
		l = st.texture.NewLayer()
	} else {
		l = st.scene.NewLayer()
	}
	w.layers, w.stages[l] = append(w.layers, l), st
	return l
}

func (w *World) stageOf(n drowse.AnyNode) *stage { return w.stages[n.AsNode().Layer()] }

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

// anyLayer also picks layers of tiles, which hold no sprites.
func (w *World) anyLayer(fn func(drowse.Layer)) {
	switch n := w.IntN(4); {
	case n == 0 && len(w.grids) > 0:
		alive(w, &w.grids, func(g grid) { fn(g.Layer.Layer) })
	case n == 1 && len(w.maps) > 0:
		alive(w, &w.maps, func(l *tilemap.Layer) { fn(l.Layer) })
	default:
		w.layer(fn)
	}
}

func (w *World) group(fn func(drowse.Group)) {
	if w.flip() {
		alive(w, &w.groups, fn)
	} else {
		w.layer(func(l drowse.Layer) { fn(l.Group) })
	}
}

func (w *World) node(fn func(drowse.Node)) {
	switch n := w.IntN(8); {
	case n == 0:
		w.batch(func(b drowse.Batch) { fn(b.Node) })
	case n == 1:
		w.anyLayer(func(l drowse.Layer) { fn(l.Node) })
	case n == 2 || n == 3:
		alive(w, &w.groups, func(g drowse.Group) { fn(g.Node) })
	case n <= 5 && len(w.widgets) > 0:
		alive(w, &w.widgets, fn)
	default:
		w.sprite(func(s drowse.Sprite) { fn(s.Node) })
	}
}

func (w *World) flip() bool { return w.IntN(2) == 0 }

// number returns a multiple of an eighth, so that ties between pixels are common.
func (w *World) number(lo, hi float32) float32 { return lo + float32(w.IntN(int((hi-lo)*8)+1))/8 }

func (w *World) vec(lo, hi float32) geom.Vec { return geom.V(w.number(lo, hi), w.number(lo, hi)) }

func (w *World) point() geom.Vec { return w.pointIn(w.main) }

func (w *World) pointIn(st *stage) geom.Vec {
	margin := st.size.Y / 5
	return geom.V(w.number(0, st.size.X+2*margin), w.number(0, st.size.Y+2*margin)).Sub(geom.V(margin, margin).Floor())
}

func (w *World) rect() geom.Rect { return geom.Around(w.point(), w.vec(20, 160)) }

func (w *World) color() drowse.Color { return drowse.Color(w.Uint32() >> 8) }

// duration returns up to most, in whole milliseconds.
func (w *World) duration(most time.Duration) time.Duration {
	return time.Duration(1+w.Int64N(most.Milliseconds())) * time.Millisecond
}

// imageFor returns an image that a stage may show.
func (w *World) imageFor(st *stage) *drowse.Image {
	if len(w.views) > 0 && w.flip() {
		if v := pick(w, w.views); v.rank < st.rank {
			return v.Image
		}
	}
	return pick(w, w.images)
}

func (w *World) angle() float32 {
	if w.Upright {
		return 0
	}
	return pick(w, []float32{0, 1.5707964, w.number(-7, 7)})
}
