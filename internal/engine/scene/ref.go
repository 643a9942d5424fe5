package scene

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

const gone = "drowse: this node was removed, or never made; ask Alive first"

// Ref is a handle to a record. The zero value refers to none.
type Ref struct {
	page *page
	slot uint16
	gen  uint16
}

func (s *Store) ref(address uint32) Ref {
	p := s.page(address)
	return Ref{p, uint16(address & slotMask), p.gen[address&slotMask]}
}

// Alive reports whether r refers to a record.
func (r Ref) Alive() bool { return r.page != nil && r.page.gen[r.slot&slotMask] == r.gen }

// Pose returns the record's pose, for reading.
func (r Ref) Pose() *frame.Pose {
	if r.page == nil || r.page.gen[r.slot&slotMask] != r.gen {
		panic(gone)
	}
	return &r.page.live[r.slot&slotMask]
}

// EditPose returns the record's pose, for writing. It makes no call, so that it and
// the public setters around it inline; Sync finds out whether anything changed.
func (r Ref) EditPose() *frame.Pose {
	if r.page == nil || r.page.gen[r.slot&slotMask] != r.gen {
		panic(gone)
	}
	r.page.touched[uint8(r.slot>>chunkBits)] = true
	return &r.page.live[r.slot&slotMask]
}

// Address returns the record's index in the store.
func (r Ref) Address() uint32 {
	if !r.Alive() {
		panic(gone)
	}
	return r.page.base + uint32(r.slot)
}

// Store returns the store that holds the record.
func (r Ref) Store() *Store {
	r.Address()
	return r.page.store
}

// Look returns the record's look, for reading.
func (r Ref) Look() *frame.Look { return &r.page.look[r.Address()&slotMask] }

// EditLook returns the record's look, for writing. Only the store may write its Parent, Seq and index.
func (r Ref) EditLook() *frame.Look {
	address := r.Address()
	if r.page.store.hasArrangers {
		r.tellArranger()
	}
	return r.page.store.editLook(address)
}

// SetFlag sets or clears one of the look's bits.
func (r Ref) SetFlag(flag frame.Bits, on bool) {
	if bits := r.Look().Bits; bits.With(flag, on) != bits {
		r.EditLook().Bits = bits.With(flag, on)
	}
}

// preciseAlpha is an opacity before it was rounded into a tint. Without it a slow
// fade by SetAlpha(Alpha() - step) would stall.
type preciseAlpha float32

// Alpha returns the record's opacity.
func (r Ref) Alpha() float32 {
	tint := r.Pose().Tint
	if all := r.page.alpha; all != nil && tint.WithAlpha(float32(all[r.slot])) == tint {
		return float32(all[r.slot])
	}
	return tint.Alpha()
}

// SetAlpha sets the record's opacity, kept between 0 and 1.
func (r Ref) SetAlpha(alpha float32) {
	if !(alpha > 0) {
		alpha = 0
	}
	alpha = min(alpha, 1)
	before := r.Alpha()
	if alpha == before {
		return
	}
	if r.page.alpha == nil {
		r.page.alpha = new([pageSize]preciseAlpha)
	}
	r.page.alpha[r.slot] = preciseAlpha(alpha)
	pose := r.EditPose()
	pose.Tint = pose.Tint.WithAlpha(alpha)
	r.page.store.alphaEdits += r.alphaHash(alpha) - r.alphaHash(before)
}

// alphaHash mixes an opacity with the record's address, so that only setting it back cancels an edit.
func (r Ref) alphaHash(alpha float32) uint64 {
	const odd = 0x9e3779b97f4a7c15
	x := (uint64(r.page.base+uint32(r.slot))<<32 | uint64(math.Float32bits(alpha))) * odd
	x = (x ^ x>>32) * odd
	return x ^ x>>32
}

// Image returns the picture that the record shows, or nil.
func (r Ref) Image() *Image {
	if player := r.Store().playerAt(r.Address()); player != nil {
		return player.Image()
	}
	if look := r.Look(); look.Bits&frame.Group == 0 {
		return r.page.store.uses[look.Bits.Index()].image
	}
	return nil
}

// SetImage changes the picture that a sprite shows. Nil shows nothing.
func (r Ref) SetImage(img *Image) { r.setEntry(r.Store().entryOf(img)) }

// SetShape makes a sprite show a shape.
func (r Ref) SetShape(shape *frame.Shape) {
	if s := r.Store(); !s.shows(r.Look().Bits.Index(), shape) {
		r.setEntry(s.addShape(shape))
	}
}

func (r Ref) setEntry(id uint32) {
	if bits := r.Look().Bits; bits.Index() != id {
		r.EditLook().Bits = bits&^frame.IndexMask | frame.Bits(id)
	}
}

// Size returns the size of a sprite's picture or shape, before scaling.
func (r Ref) Size() geom.Vec { return transposed(r.Look(), r.Store().liveSize(r.Address())) }

// Container returns the container that a group holds, or nil for a sprite.
func (r Ref) Container() *Container {
	if look := r.Look(); look.Bits&frame.Group != 0 {
		return r.page.store.containers[look.Bits.Index()]
	}
	return nil
}

// Parent returns the container that the record is in, or nil for a layer's root.
func (r Ref) Parent() *Container {
	if id := r.Look().Parent; id != 0 {
		return r.page.store.containers[id]
	}
	return nil
}

// Tree returns the layer that the record is in.
func (r Ref) Tree() *Tree {
	for r.Parent() != nil {
		r = r.Parent().Ref()
	}
	return r.Container().tree
}

// Matrix converts the record's own coordinates to its layer's, from the live poses.
func (r Ref) Matrix() frame.Matrix {
	own := localMatrix(r.Pose(), r.Look())
	if parent := r.Parent(); parent != nil {
		outer := parent.Ref().Matrix()
		return outer.Times(own)
	}
	return own
}

// Shown reports whether the record and all its ancestors are visible.
func (r Ref) Shown() bool {
	if r.Look().Bits&frame.Hidden != 0 {
		return false
	}
	if r.Parent() == nil {
		return !r.Container().tree.Hidden()
	}
	return r.Parent().Ref().Shown()
}

// Bounds returns the rectangle around the record in its layer, from the live poses.
func (r Ref) Bounds() geom.Rect { return r.boundsUnder(r.Matrix()) }

func (r Ref) boundsUnder(matrix frame.Matrix) geom.Rect {
	ct := r.Container()
	if ct == nil {
		return matrix.Bounds(quadAround(r.Look(), r.Store().liveSize(r.Address())))
	}
	if ct.source != nil {
		return matrix.Bounds(ct.content.bounds)
	}
	s, all := ct.store, geom.Rect{}
	for _, address := range ct.children {
		look := s.Look(address)
		switch {
		case look.Bits&frame.Hidden != 0:
		case look.Bits&frame.Group != 0:
			inner := s.ref(address)
			all = all.Union(inner.boundsUnder(matrix.Times(localMatrix(inner.Pose(), look))))
		default:
			child := matrix.Times(localMatrix(&s.chunk(address).live[address%chunkSize], look))
			all = all.Union(child.Bounds(quadAround(look, s.liveSize(address))))
		}
	}
	return all
}

// OnRemove calls fn when the record, or a group around it, is removed.
func (r Ref) OnRemove(fn func()) {
	hooks := r.Store().onRemove
	hooks[r.Address()] = append(hooks[r.Address()], fn)
}

func localMatrix(pose *frame.Pose, look *frame.Look) frame.Matrix {
	return frame.Compose(pose.Pos, pose.Rotation, look.Scale)
}

// liveSize returns the size of a sprite's picture now. An animation out of view has yet to write its frame.
func (s *Store) liveSize(address uint32) geom.Vec {
	player := s.playerAt(address)
	if player == nil {
		return s.entries.records[s.Look(address).Bits.Index()].Size
	}
	if img := player.Image(); img != nil {
		return img.size
	}
	return geom.Vec{}
}

func transposed(look *frame.Look, size geom.Vec) geom.Vec {
	if look.Bits&frame.Transpose != 0 {
		return geom.Vec{X: size.Y, Y: size.X}
	}
	return size
}

// quadOf returns a sprite's rectangle in its own coordinates.
func (s *Store) quadOf(look *frame.Look) geom.Rect {
	return quadAround(look, s.entries.records[look.Bits.Index()].Size)
}

// quadAround returns the rectangle of a sprite whose image has a size.
func quadAround(look *frame.Look, size geom.Vec) geom.Rect {
	size = transposed(look, size)
	corner := geom.Vec{X: -look.Origin.X * size.X, Y: -look.Origin.Y * size.Y}
	quad := geom.Rect{Min: corner, Max: corner.Add(size)}
	if look.Bits&frame.RepeatX != 0 {
		quad.Min.X, quad.Max.X = -frame.Far, frame.Far
	}
	if look.Bits&frame.RepeatY != 0 {
		quad.Min.Y, quad.Max.Y = -frame.Far, frame.Far
	}
	return quad
}

// noBounds overlaps nothing, however it is scaled and moved.
var noBounds = geom.Rect{Min: geom.V(math.NaN(), math.NaN()), Max: geom.V(math.NaN(), math.NaN())}

// boundsOf returns the rectangle around a sprite in its parent's coordinates.
func (s *Store) boundsOf(address uint32, pose *frame.Pose, look *frame.Look) geom.Rect {
	switch {
	case look.Bits&frame.Hidden != 0 || look.Bits&frame.IndexMask == 0:
		return noBounds
	case look.Bits&frame.Moving != 0:
		return s.sweep(address, pose, look)
	}
	matrix := localMatrix(pose, look)
	return matrix.Bounds(s.withMargin(s.quadOf(look), address, look))
}

// touches is Overlaps, but also for empty rectangles: snapping to pixels can give them an area.
func touches(a, b geom.Rect) bool {
	return a.Min.X <= b.Max.X && b.Min.X <= a.Max.X && a.Min.Y <= b.Max.Y && b.Min.Y <= a.Max.Y
}
