package core

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/render"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// stamping is a texture's stamps, and the account that says when to turn their log into pixels.
type stamping struct {
	*scene.Stamps
	account stampAccount
	boxes   []frame.Box
	rows    []image.RGBA // of squares, as they were read back
	buffer  []uint8
}

func (t *Texture) ensureStamps() *stamping {
	if t.surface == nil {
		panic(textureFreed)
	}
	if t.stamping == nil {
		box := t.mapping.box
		st := &stamping{Stamps: t.scene.app.Store.NewStamps(image.Pt(int(box.X1), int(box.Y1)))}
		st.Expose = func(w *scene.Watch) {
			if h := w.Owner.(*exposeHook); h.fn != nil {
				h.fn()
			}
		}
		for _, tree := range [...]*scene.Tree{st.Squares, st.Log} {
			t.stamped = append(t.stamped, render.View{Tree: tree, Projection: t.mapping.projection, Box: box})
		}
		t.stamping, t.freeStamps = st, st.Free
	}
	return t.stamping
}

// Stamp draws a record into the texture for good or, with erase, takes its alpha away from what is stamped.
func (t *Texture) Stamp(node scene.Ref, erase bool) {
	a, st := t.scene.app, t.ensureStamps()
	if node.Store() != a.Store {
		panic("drowse: a node can be stamped only into a texture of its own app")
	}
	if st.account.due(a.ticks, st.Records) {
		Checkpoint(t)
	}
	if ct := node.Container(); ct != nil && (ct.Source() != nil || a.afterMoves != nil) { // tiles and lights follow their changes at a sync
		a.sync()
	}
	stamp := t.copyOf(node, erase)
	if len(st.Textures) > 0 { // they cannot be drawn in the middle of a copy
		stamp.Remove()
		for _, other := range a.textures {
			if slices.Contains(st.Textures, other.image.Bitmap()) {
				other.freeze()
			}
		}
		stamp = t.copyOf(node, erase)
	}
	st.account.add(t.mapping.projection.Project(stamp.Bounds(), t.mapping.box), t.mapping.box)
}

func (t *Texture) copyOf(node scene.Ref, erase bool) scene.Ref {
	a, st := t.scene.app, t.stamping
	s := LayerOf(node).Scene()
	st.Erase, st.MotionTime, st.ShaderTime = erase, s.motionTime(), s.shaderSeconds()
	a.stampingOn = t
	defer func() { a.stampingOn = nil }()
	return st.Add(node, t.Camera().projection(geom.Vec{X: 1, Y: 1}, false))
}

// freeze keeps the texture's picture for the stamps that show it. It waits for the GPU only if that has changed.
func (t *Texture) freeze() {
	bitmap := t.image.Bitmap()
	drawn := t.draw()
	if drawn && bitmap.Frozen() && t.frozenAt == t.surface.Frames {
		return
	}
	bitmap.Freeze(nil)
	if pixels := t.scene.app.Host.Renderer.Read(t.surface.Target()); drawn && pixels != nil {
		bitmap.Freeze(frame.Memory{Image: pixels})
		t.frozenAt = t.surface.Frames
	}
}

// Clear drops all stamps, and fills the texture with a color.
func (t *Texture) Clear(color frame.Color) {
	st := t.ensureStamps()
	st.Clear(color)
	st.account.reset()
}

// Checkpoint draws the squares that the log of stamps touches, reads them back and drops the log. If the context is
// lost at any point, the log stays.
func Checkpoint(t *Texture) {
	a, st := t.scene.app, t.ensureStamps()
	a.sync()
	if st.Log.Features()&scene.HasTextures != 0 { // it was stamped while the context was lost
		t.draw()
	}
	st.boxes = st.Touched(st.boxes[:0])
	if len(st.boxes) > 0 && !t.readSquares() {
		st.account.postpone(st.Records)
		return
	}
	row := 0
	st.Settle(st.boxes, func(box frame.Box) *image.RGBA {
		for st.rows[row].Rect.Min.Y < int(box.Y0) {
			row++
		}
		return &st.rows[row]
	})
	st.account.reset()
	const keptBytes = 2 << 20
	clear(st.rows)
	if len(st.buffer) > keptBytes {
		st.buffer = nil
	}
}

// readSquares reads each row from its first box to its last in one call, as each call waits for the GPU.
func (t *Texture) readSquares() bool {
	a, st := t.scene.app, t.stamping
	f, picture, witness := a.planner.PlanApart(t.surface.Views[:1+len(t.stamped)], st.boxes)
	if !a.submit(f) {
		return false
	}
	st.rows = st.rows[:0]
	for _, box := range st.boxes {
		if n := len(st.rows); n == 0 || st.rows[n-1].Rect.Min.Y != int(box.Y0) {
			st.rows = append(st.rows, image.RGBA{Rect: image.Rect(int(box.X0), int(box.Y0), int(box.X1), int(box.Y1))})
		}
		st.rows[len(st.rows)-1].Rect.Max.X = int(box.X1)
	}
	// A browser may not know yet that the context is gone. It then reads nothing, which the white pixel shows.
	st.rows = append(st.rows, image.RGBA{Rect: image.Rect(0, 0, 1, 1)})
	bytes := 0
	for i := range st.rows {
		bytes += 4 * st.rows[i].Rect.Dx() * st.rows[i].Rect.Dy()
	}
	st.buffer = slices.Grow(st.buffer[:0], bytes)[:bytes]
	clear(st.buffer[bytes-4:])
	for i, rest := 0, st.buffer; i < len(st.rows); i++ {
		row, source := &st.rows[i], picture
		if i == len(st.rows)-1 {
			source = witness
		}
		row.Stride = 4 * row.Rect.Dx()
		row.Pix, rest = rest[:row.Stride*row.Rect.Dy()], rest[row.Stride*row.Rect.Dy():]
		a.Host.Renderer.ReadInto(source, row)
	}
	return [4]uint8(st.buffer[bytes-4:]) == [4]uint8{255, 255, 255, 255}
}
