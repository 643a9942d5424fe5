package scene

import (
	"math"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// motionWindow is the longest time that the GPU counts. A float32 holds it to 15 microseconds.
const motionWindow = 256 * time.Second

// MotionEpoch returns the time of a clock from which the GPU counts while the clock reads now.
func MotionEpoch(now time.Duration) time.Duration { return now - now%motionWindow }

// Motion is an item's movement on the GPU. Its times are those of its scene's clock.
type Motion struct {
	Velocity geom.Vec
	Spin     float32
	Frames   uint32 // of the item's strip
	// Start may be in the future only without a Period. Loop is the time that all frames take.
	Start, Period, Loop time.Duration
}

// motions is what a batch keeps to write its items' motions again when the epoch changes.
type motions struct {
	times []motionTimes // by item
	epoch time.Duration
}

type motionTimes struct{ start, period, loop time.Duration }

// SetMotion hands an item's movement to the GPU. A motion that moves nothing ends that.
func (ct *Container) SetMotion(i int, motion Motion) {
	s, b, address := ct.store, ct.batch, ct.children[i]
	moves := motion.Velocity != geom.Vec{} || motion.Spin != 0 || motion.Frames > 0
	if was := s.Look(address).Bits&frame.Moving != 0; was != moves {
		look := s.editLook(address)
		look.Bits = look.Bits.With(frame.Moving, moves)
		if moves {
			b.moving++
		} else {
			b.moving--
		}
	}
	if !moves {
		return
	}
	p := s.page(address)
	if p.motion == nil {
		p.motion = new([pageSize]frame.Motion)
	}
	if i >= len(b.motions.times) {
		b.motions.times = reserve(b.motions.times, len(ct.children)-len(b.motions.times))[:len(ct.children)]
	}
	b.motions.times[i] = motionTimes{motion.Start, motion.Period, motion.Loop}
	record := &p.motion[address&slotMask]
	*record = frame.Motion{Velocity: motion.Velocity, Spin: motion.Spin, Period: seconds(motion.Period), Frames: motion.Frames}
	if motion.Frames > 0 {
		record.FPS = float32(float64(motion.Frames) / motion.Loop.Seconds())
	}
	b.motions.times[i].write(record, b.motions.epoch)
	s.hasMotion = true
	s.motions.mark(address)
	ct.loseChild() // where the item went until now can no longer be worked out
	ct.invalidate()
	s.reclassified = append(s.reclassified, address)
}

// SetMotionEpoch makes a batch's motions count from another time. It moves no item, so it damages nothing.
func (ct *Container) SetMotionEpoch(epoch time.Duration) {
	s, m := ct.store, &ct.batch.motions
	if m.epoch == epoch {
		return
	}
	m.epoch = epoch
	for i, address := range ct.children[:min(len(ct.children), len(m.times))] {
		if s.Look(address).Bits&frame.Moving != 0 {
			m.times[i].write(&s.page(address).motion[address&slotMask], epoch)
			s.motions.mark(address)
		}
	}
}

// write works out in whole nanoseconds how far a motion has come by the epoch, so that the GPU
// is left with small numbers.
func (t motionTimes) write(record *frame.Motion, epoch time.Duration) {
	var start, age time.Duration
	if t.start >= epoch && t.start < epoch+motionWindow {
		start = t.start - epoch
	} else {
		age = epoch - t.start
	}
	if t.period > 0 {
		age %= t.period
	}
	record.Start, record.Age, record.Left = seconds(start), seconds(age), seconds(t.period-age)
	record.Angle = float32(math.Mod(float64(record.Spin)*age.Seconds(), 2*math.Pi))
	if record.Frames > 0 {
		if age > 0 { // until a motion starts, its negative phase holds the first frame
			age %= t.loop
		}
		record.Phase = float32(float64(age) / float64(t.loop) * float64(record.Frames))
	}
}

func seconds(d time.Duration) float32 { return float32(d.Seconds()) }

// SetItemImage changes only the image of an item, which may be the strip that its motion cycles through.
func (ct *Container) SetItemImage(i int, img *Image) {
	look := ct.store.editLook(ct.children[i])
	look.Bits = look.Bits&^frame.IndexMask | frame.Bits(ct.store.entryOf(img))
}

// Moving reports whether the GPU moves any item of a batch.
func (ct *Container) Moving() bool { return ct.batch != nil && ct.batch.moving > 0 }

// sweep returns the rectangle around all the places to which the GPU may move an item.
func (s *Store) sweep(address uint32, pose *frame.Pose, look *frame.Look) geom.Rect {
	motion, quad := &s.page(address).motion[address&slotMask], s.withMargin(s.quadOf(look), address, look)
	if motion.Period == 0 && motion.Velocity != (geom.Vec{}) {
		return frame.Everywhere
	}
	if img := s.uses[look.Bits.Index()].image; img != nil && img.flipbook != nil {
		quad = quad.Grow(img.flipbook.overhang)
	}
	matrix := localMatrix(pose, look)
	r := matrix.Bounds(quad)
	if motion.Spin != 0 {
		r = geom.Rect{Min: pose.Pos, Max: pose.Pos}.Grow(radius(geom.Rect{Min: quad.Min.Mul(look.Scale), Max: quad.Max.Mul(look.Scale)}, geom.Vec{}))
	}
	return enclose(r, r.Add(motion.Velocity.Scale(motion.Period)))
}

// DamageMotion repaints the paths of a batch's items that move on the GPU, and reports whether the user sees any.
func (ct *Container) DamageMotion() (seen bool) {
	for i := 0; ct.shown && i < len(ct.tree.Watchers); i++ {
		if w := &ct.tree.Watchers[i]; ct.damageContent(w, frame.HasMotion) {
			ct.tree.UnchangedFrames, seen = 0, seen || w.Onscreen
		}
	}
	return seen
}
