package scene

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Stamps is what has been stamped into a render texture, as two ordinary layers. The log holds a copy of each
// recent stamp. Under it, squares of pixels hold all earlier ones. Both are in Go's memory, so the texture is
// patched, and drawn again after a lost context, like any other.
type Stamps struct {
	Copier
	// Squares and Log have the texture's pixels as their coordinates.
	Squares, Log *Tree

	size    image.Point
	columns int
	squares []square
	solid   *Image // of the last Clear
	color   frame.Color

	copies  *Container   // all of the log
	path    []*Container // copies of the groups around the last stamp, which the next may share
	parents []*Container // a buffer
}

// SquareSide is the side of a square, in pixels.
const SquareSide = 128

type square struct {
	sprite Ref
	img    *Image // nil while the square has one color
}

// NewStamps returns empty layers for a texture of a size.
func (s *Store) NewStamps(size image.Point) *Stamps {
	st := &Stamps{Squares: s.NewTree(nil), Log: s.NewTree(nil), size: size, columns: (size.X + SquareSide - 1) / SquareSide}
	st.Copier = Copier{store: s, area: geom.XYWH(0, 0, size.X, size.Y).Grow(2)}
	st.squares = make([]square, st.columns*((size.Y+SquareSide-1)/SquareSide))
	st.copies = st.Log.root.NewGroup()
	return st
}

// Add appends a copy of a record to the log, where a camera with a projection would show it.
func (st *Stamps) Add(from Ref, projection frame.Projection) Ref {
	st.Textures = emptied(st.Textures)
	stamp := st.place(from, projection)
	if st.Erase && stamp.Look().Bits.Blend() != frame.Stencil {
		stamp.EditLook().Bits = stamp.Look().Bits.WithBlend(frame.Erase)
	}
	if st.store.effects != nil {
		st.store.effects.copyMasks(st, projection)
	}
	return stamp
}

// place copies a record into copies of the groups around it.
func (st *Stamps) place(from Ref, projection frame.Projection) Ref {
	for parent := from.Parent(); parent != nil; parent = parent.Ref().Parent() {
		st.parents = append(st.parents, parent)
	}
	camera := frame.Pose{Pos: projection.ToDevice(geom.Vec{}), Rotation: projection.Rotation.Axis.Angle(), Tint: frame.White}
	look := frame.Look{Scale: geom.Vec{X: projection.Scale, Y: projection.Scale}, Bits: frame.Group}
	if len(st.path) == 0 || !st.path[0].looksLike(camera, &look, frame.Everywhere) {
		outermost := st.copies.NewGroup()
		*outermost.Ref().EditPose() = camera
		st.copyLook(outermost.Ref(), &look)
		st.path = append(st.path[:0], outermost)
		st.Records++
	}
	depth := 1
	for _, parent := range slices.Backward(st.parents) {
		look = *parent.Ref().Look()
		look.Bits = st.flags(look.Bits)
		if depth == len(st.path) || parent.Ref().FindMaterial() != nil || !st.path[depth].looksLike(parent.livePose(), &look, parent.ownClip) {
			st.path = append(st.path[:depth], st.addGroup(st.path[depth-1], parent))
			st.Records++
		}
		depth++
	}
	st.path, st.parents = st.path[:depth], emptied(st.parents)
	return st.add(st.path[depth-1], from)
}

func (ct *Container) looksLike(pose frame.Pose, look *frame.Look, clip geom.Rect) bool {
	own := ct.Ref().Look()
	return *ct.Ref().Pose() == pose && own.Scale == look.Scale && own.Bits.Blend() == look.Bits.Blend() && ct.ownClip == clip &&
		ct.Ref().FindMaterial() == nil
}

// DropLog removes the copies.
func (st *Stamps) DropLog() {
	if st.Records > 0 {
		st.copies.Ref().Remove()
		st.freeClocks()
		st.copies, st.path, st.Records = st.Log.root.NewGroup(), emptied(st.path), 0
	}
}

// Clear drops all stamps, and fills the texture with a color.
func (st *Stamps) Clear(color frame.Color) {
	st.DropLog()
	if color < frame.Transparent && (st.solid == nil || color != st.color) {
		pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
		for i, v := range color.Premultiplied() {
			pixel.Pix[i] = uint8(v*255 + 0.5)
		}
		st.solid, st.color = NewImage("", frame.Memory{Image: pixel}, false), color
	}
	for i := range st.squares {
		sq := &st.squares[i]
		if sq.img != nil {
			sq.img.bitmap.Free()
			sq.img = nil
		}
		if color < frame.Transparent {
			st.show(i, st.solid)
		} else {
			sq.sprite.Remove()
		}
	}
}

// Free removes both layers.
func (st *Stamps) Free() {
	st.Clear(frame.Transparent)
	st.Squares.root.Ref().Remove()
	st.Log.root.Ref().Remove()
}

func (st *Stamps) rect(i int) image.Rectangle {
	return image.Rect(0, 0, SquareSide, SquareSide).Add(image.Pt(i%st.columns, i/st.columns).Mul(SquareSide)).Intersect(image.Rectangle{Max: st.size})
}

// show stretches an image over a square.
func (st *Stamps) show(i int, img *Image) {
	sq, r := &st.squares[i], st.rect(i)
	if !sq.sprite.Alive() {
		sq.sprite = st.Squares.root.NewSprite(nil)
		sq.sprite.EditPose().Pos = geom.V(r.Min.X, r.Min.Y)
	}
	sq.sprite.SetImage(img)
	look := sq.sprite.EditLook()
	look.Origin, look.Scale = geom.Vec{}, geom.Vec{X: float32(r.Dx()) / img.size.X, Y: float32(r.Dy()) / img.size.Y}
}

// Touched appends the squares that the log may paint, row by row. The store must be synced.
func (st *Stamps) Touched(out []frame.Box) []frame.Box {
	s, projection := st.store, frame.Projection{Scale: 1}
	for i := range st.squares {
		box := frame.BoxOf(st.rect(i))
		paints := func(address uint32) bool {
			return s.Look(address).Bits&frame.Group != 0 || !projection.Project(s.Extent(address), box).Empty()
		}
		if slices.ContainsFunc(s.Collect(st.Log, projection, box, SinglePass), func(run Segment) bool { return slices.ContainsFunc(run.Records, paints) }) {
			out = append(out, box)
		}
	}
	return out
}

// Settle replaces the log with its picture, of which pixels gives each square that Touched listed. The store
// must be synced. The two look the same, so it damages nothing.
func (st *Stamps) Settle(boxes []frame.Box, pixels func(box frame.Box) *image.RGBA) {
	for _, box := range boxes {
		i := int(box.Y0/SquareSide)*st.columns + int(box.X0/SquareSide)
		sq, r := &st.squares[i], st.rect(i)
		if sq.img == nil {
			sq.img = NewImage("", frame.Memory{Image: image.NewRGBA(r.Sub(r.Min))}, false)
			st.show(i, sq.img)
		}
		own := sq.img.bitmap.pixels.(frame.Memory).Image
		frame.Memory{Image: pixels(box)}.Read(&image.RGBA{Pix: own.Pix, Stride: own.Stride, Rect: r})
		sq.img.bitmap.repaint()
	}
	st.DropLog()
	squares, log := st.Squares.Watchers, st.Log.Watchers
	st.Squares.Watchers, st.Log.Watchers = nil, nil
	st.store.Sync()
	st.Squares.Watchers, st.Log.Watchers = squares, log
}
