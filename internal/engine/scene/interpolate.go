package scene

import (
	"math"
	"math/bits"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Interpolator draws the records that the last fixed step has moved part of the way along that move.
// As with a pin, Sync sees where they are drawn, and the game does not. It finds moves as Sync does,
// by comparing the flagged chunks, so setters stay as cheap as they are.
type Interpolator struct {
	store    *Store
	active   []*history // those that the last step has moved or skipped records of
	applied  []*history
	fraction float32
	stepping bool
}

// interpolationHooks is an Interpolator, behind an interface so that only the games which use one link it.
type interpolationHooks interface {
	apply()
	undo()
	adopted(r Ref, by *Container)
	wiped(address uint32)
	matrix(r Ref, pins []Pin) frame.Matrix
}

// history is what the Interpolator knows of one chunk. The masks have a bit for each record.
type history struct {
	first      uint32
	seen, from [chunkSize]placement // at the last scan, and before the last step
	moved      uint64               // from is valid
	skipped    uint64               // it jumps in this step
	hidden     uint64               // at the last scan
}

// placement is the part of a pose that is interpolated.
type placement struct {
	pos      geom.Vec
	rotation float32
}

func placementOf(pose *frame.Pose) placement { return placement{pose.Pos, pose.Rotation} }

func (p placement) writeTo(pose *frame.Pose) { pose.Pos, pose.Rotation = p.pos, p.rotation }

// NewInterpolator returns the store's one Interpolator.
func (s *Store) NewInterpolator() *Interpolator {
	in := &Interpolator{store: s}
	s.interpolation = in
	return in
}

// Interpolated reports whether the moves of a group and its children are interpolated.
func (ct *Container) Interpolated() bool { return ct.interpolated }

// Set chooses whether the moves of a group and its children are interpolated.
func (in *Interpolator) Set(ct *Container, on bool) {
	ct.interpolated = on
	if !on {
		return
	}
	in.historyOf(ct.address, true)
	for _, address := range ct.children {
		in.historyOf(address, true)
	}
}

// historyOf returns nil for a chunk that has never held an interpolated record, unless create is true.
func (in *Interpolator) historyOf(address uint32, create bool) *history {
	c := in.store.chunk(address)
	if c.history == nil && create {
		c.history = &history{first: address &^ (chunkSize - 1)}
		if in.stepping { // where its records were before this step is unknown
			in.list(c.history)
			c.history.skipped = math.MaxUint64
		}
		in.scan(c.history)
	}
	return c.history
}

func (in *Interpolator) list(h *history) {
	if h.moved|h.skipped == 0 {
		in.active = append(in.active, h)
	}
}

// Skip has a record drawn where it is, and where the rest of the running step puts it.
func (in *Interpolator) Skip(r Ref) {
	if h := in.historyOf(r.Address(), false); h != nil {
		in.skip(h, r.Address()%chunkSize)
	}
}

func (in *Interpolator) skip(h *history, i uint32) {
	if in.stepping || h.moved>>i&1 != 0 {
		in.list(h)
		h.skipped |= 1 << i
		in.flag(h)
	}
}

// adopted skips a record that is new or has another parent, as its last position means nothing there.
func (in *Interpolator) adopted(r Ref, by *Container) {
	in.historyOf(r.Address(), by.interpolated)
	in.Skip(r)
}

// wiped leaves a freed record as it was last drawn, so that Sync finds no change in it.
func (in *Interpolator) wiped(address uint32) {
	if h, i := in.historyOf(address, false), address%chunkSize; h != nil {
		in.store.chunk(address).live[i] = *in.store.drawn(address)
		h.seen[i] = placementOf(in.store.drawn(address))
		h.skipped |= h.moved & (1 << i)
	}
}

// flag has Sync compare a chunk, unless that has been freed.
func (in *Interpolator) flag(h *history) {
	if s := in.store; s.chunk(h.first).history == h {
		s.page(h.first).touched[h.first&slotMask>>chunkBits] = true
	}
}

// flagged reports whether a chunk still exists, and Sync will compare it.
func (in *Interpolator) flagged(h *history) bool {
	return in.store.chunk(h.first).history == h && in.store.page(h.first).touched[h.first&slotMask>>chunkBits]
}

// BeginStep ends the moves of the last step. What moves from now until EndStep is interpolated.
func (in *Interpolator) BeginStep() {
	for _, h := range in.active {
		if h.moved != 0 {
			in.flag(h)
		}
		h.moved, h.skipped = 0, 0
	}
	in.active = emptied(in.active)
	in.scanFlagged()
	in.stepping = true
}

// EndStep finds what the step has moved.
func (in *Interpolator) EndStep() {
	in.scanFlagged()
	in.stepping = false
}

// SetFraction chooses how far along their moves records are drawn, and reports whether any is moving.
func (in *Interpolator) SetFraction(fraction float32) (moving bool) {
	in.fraction = fraction
	for _, h := range in.active {
		if h.moving() != 0 {
			in.flag(h)
			moving = true
		}
	}
	return moving
}

func (h *history) moving() uint64 { return h.moved &^ h.skipped }

func (in *Interpolator) scanFlagged() {
	for _, p := range in.store.pages {
		if p.touched == [pageChunks]bool{} {
			continue
		}
		for i, touched := range &p.touched {
			if touched && p.chunks[i].history != nil {
				in.scan(p.chunks[i].history)
			}
		}
	}
}

func (in *Interpolator) scan(h *history) {
	s := in.store
	live, looks := s.chunk(h.first).live, (*[chunkSize]frame.Look)(s.page(h.first).look[h.first&slotMask:])
	for i := range uint32(chunkSize) {
		bit, look := uint64(1)<<i, &looks[i]
		if look.Bits&frame.Hidden != 0 {
			h.hidden |= bit
		} else if h.hidden&bit != 0 { // as when a pool hands a sprite out again
			h.hidden &^= bit
			in.skip(h, i)
		}
		was, now := h.seen[i], placementOf(&live[i])
		if now == was {
			continue
		}
		h.seen[i] = now
		switch {
		case !in.stepping:
			h.from[i] = h.from[i].overridden(was, now)
		case h.moved&bit == 0 && s.interpolates(look):
			in.list(h)
			h.from[i], h.moved = was, h.moved|bit
		}
	}
}

// overridden returns the start of a move after a change outside the steps, which shows at once.
func (p placement) overridden(was, now placement) placement {
	if now.pos != was.pos {
		p.pos = now.pos
	}
	if now.rotation != was.rotation {
		p.rotation = now.rotation
	}
	return p
}

func (s *Store) interpolates(look *frame.Look) bool {
	return s.containers[look.Parent].interpolated || look.Bits&frame.Group != 0 && s.containers[look.Bits.Index()].interpolated
}

// IsInterpolated reports whether the moves of a record, or of a group around it, are interpolated.
func (r Ref) IsInterpolated() bool {
	return r.Store().interpolates(r.Look()) || r.Parent() != nil && r.Parent().Ref().IsInterpolated()
}

// toward returns the placement at a fraction of the way to another, which it is if either is not finite.
func (p placement) toward(to placement, fraction float32) placement {
	if frame.Everywhere.Contains(p.pos) && frame.Everywhere.Contains(to.pos) {
		to.pos = p.pos.Add(to.pos.Sub(p.pos).Scale(fraction))
	}
	to.rotation = LerpAngle(p.rotation, to.rotation, fraction)
	return to
}

// LerpAngle returns the angle at a fraction of the shorter way from one to another.
func LerpAngle(from, to, fraction float32) float32 {
	arc := float64(to - from)
	if arc == 0 || !(math.Abs(arc) < frame.Far) {
		return to
	}
	return from + float32(arc-2*math.Pi*math.Round(arc/(2*math.Pi)))*fraction
}

// apply moves the live records to where they are drawn, until undo. A step sees them where they are.
func (in *Interpolator) apply() {
	in.scanFlagged()
	for _, h := range in.active {
		if in.stepping || !in.flagged(h) {
			continue
		}
		in.applied = append(in.applied, h)
		in.store.Visited += bits.OnesCount64(h.moving())
		live := in.store.chunk(h.first).live
		for which := h.moving(); which != 0; which &= which - 1 {
			i := bits.TrailingZeros64(which)
			h.from[i].toward(h.seen[i], in.fraction).writeTo(&live[i])
		}
	}
}

func (in *Interpolator) undo() {
	for _, h := range in.applied {
		live := in.store.chunk(h.first).live
		for which := h.moving(); which != 0; which &= which - 1 {
			i := bits.TrailingZeros64(which)
			h.seen[i].writeTo(&live[i])
		}
	}
	in.applied = emptied(in.applied)
}

// matrix returns a record's matrix for where it is drawn, or would be without the pins that are left out.
func (in *Interpolator) matrix(r Ref, pins []Pin) frame.Matrix {
	pose := *r.Pose()
	now := in.placement(r)
	now.writeTo(&pose)
	for _, pin := range pins {
		if pin.Record == r && pin.From == now.pos {
			pose.Pos = pin.To
		}
	}
	own := localMatrix(&pose, r.Look())
	if parent := r.Parent(); parent != nil {
		outer := in.matrix(parent.Ref(), pins)
		return outer.Times(own)
	}
	return own
}

func (in *Interpolator) placement(r Ref) placement {
	now, i := placementOf(r.Pose()), r.Address()%chunkSize
	h := in.historyOf(r.Address(), false)
	if in.stepping || h == nil || h.moving()>>i&1 == 0 {
		return now
	}
	return h.from[i].overridden(h.seen[i], now).toward(now, in.fraction)
}

// Pos returns where a record is drawn in its parent, apart from any pin.
func (in *Interpolator) Pos(r Ref) geom.Vec { return in.placement(r).pos }

// InterpolatedMatrix is Matrix for where the record is drawn, apart from any pin.
func (r Ref) InterpolatedMatrix() frame.Matrix {
	if in := r.Store().interpolation; in != nil {
		return in.matrix(r, nil)
	}
	return r.Matrix()
}
