package law

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
)

// view is a texture's image, or a part of it.
type view struct {
	*drowse.Image
	rank float64
}

// addTexture gives the texture a random rank, so that textures show both older and newer ones.
func (w *World) addTexture() {
	size := geom.V(20+w.IntN(60), 20+w.IntN(60))
	t, err := w.app.NewTexture(int(size.X), int(size.Y))
	if err != nil {
		panic(err)
	}
	st := &stage{scene: w.app.Scene, texture: t, rank: w.Float64(), size: size}
	w.textures, w.views = append(w.textures, st), append(w.views, view{t.Image(), st.rank})
	w.cameras = append(w.cameras, camera{t.Camera(), st})
	w.play(w.addSprite(w.addLayer(st).Group, w.pointIn(st)), w.animation(st))
}

// show puts a texture in the middle of the next higher one, or of any layer that may show it.
func (w *World) show(inner *stage, nest bool) {
	var layers []drowse.Layer
	for _, l := range w.layers {
		if l.Alive() && w.stages[l].rank > inner.rank {
			layers = append(layers, l)
		}
	}
	if len(layers) == 0 {
		return
	}
	l := pick(w, layers)
	for _, other := range layers {
		if nest && w.stages[other].rank < w.stages[l].rank {
			l = other
		}
	}
	w.addSprite(l.Group, w.stages[l].size.Scale(0.5).Add(w.vec(-10, 10))).SetImage(inner.texture.Image())
}

func (w *World) textureChanges() map[string]func() {
	texture := func(fn func(*stage)) func() {
		return func() {
			if len(w.textures) > 0 {
				fn(pick(w, w.textures))
			}
		}
	}
	return map[string]func(){
		"Scene.NewTexture": w.addTexture,
		"show a texture":   texture(func(st *stage) { w.show(st, false) }),
		"nest the textures": func() {
			for _, st := range w.textures {
				w.show(st, true)
			}
		},
		"toggle a texture": texture(func(st *stage) {
			visible := w.flip()
			for _, s := range w.sprites {
				if _, animated := w.puppets[s]; s.Alive() && !animated && s.Playing() == nil && s.Image() == st.texture.Image() {
					s.SetVisible(visible)
				}
			}
		}),
		"part of a texture": texture(func(st *stage) { w.views = append(w.views, view{w.sub(st.texture.Image()), st.rank}) }),
		"Texture.NewLayer":  texture(func(st *stage) { w.addSprite(w.addLayer(st).Group, w.pointIn(st)) }),
		"Texture.Camera":    texture(func(st *stage) { st.texture.Camera().SetPos(st.size.Scale(0.5).Add(w.vec(-9, 9))) }),
		"Texture.Snapshot": texture(func(st *stage) {
			if w.Reference && !w.HasText { // a label follows its scale only in a frame that a tick draws
				(*core.Scene)(w.app.Scene).App().Redraw(true)
			}
			if pixels, err := st.texture.Snapshot(); err == nil {
				w.Snapshots = append(w.Snapshots, pixels)
			}
		}),
		"motion in a texture": texture(func(st *stage) {
			b := w.addLayer(st).NewBatch(pick(w, w.dots), 1)
			w.setMotion(b, 0, drowse.Motion{Velocity: st.size, Period: time.Second})
			w.batches = append(w.batches, b)
		}),
		"Texture.Free": texture(func(st *stage) {
			st.texture.Free()
			w.textures = slices.DeleteFunc(w.textures, func(other *stage) bool { return other == st })
			w.cameras = slices.DeleteFunc(w.cameras, func(c camera) bool { return c.stage == st })
		}),
	}
}
