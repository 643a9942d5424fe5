package vector

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

var area = geom.XYWH(-20, 10, 100, 50)

// sample makes the same records on every machine, with many that lie on an edge or are not finite.
type sample struct{ *rand.Rand }

func newSample() sample { return sample{rand.New(rand.NewPCG(3, 4))} }

func (s sample) number() float32 {
	odd := []float32{0, float32(math.Copysign(0, -1)), -20, 80, 10, 60, restSpeed, 1e-40, 3e38, float32(math.Inf(1)), float32(math.Inf(-1)), float32(math.NaN())}
	if s.IntN(4) == 0 {
		return odd[s.IntN(len(odd))]
	}
	return float32(s.Int32N(1<<24)-1<<23) / (1 << 16)
}

func (s sample) vec() geom.Vec { return geom.Vec{X: s.number(), Y: s.number()} }

func (s sample) poses(n int) []frame.Pose {
	poses := make([]frame.Pose, n)
	for i := range poses {
		poses[i] = frame.Pose{Pos: s.vec(), Rotation: s.number(), Tint: frame.Color(s.Uint32() | s.Uint32())}
	}
	return poses
}

func (s sample) velocities(n int) []Velocity {
	velocities := make([]Velocity, n)
	for i := range velocities {
		velocities[i] = Velocity{Linear: s.vec(), Spin: s.number()}
	}
	return velocities
}

// bitsOf returns the words of some records. All NaNs count as one, since wasm leaves their bits open.
// A tint is the last word of its record, and counts as it is.
func bitsOf[T any](records []T) []uint32 {
	_, hasTint := any(records).([]frame.Pose)
	all := slices.Clone(frame.Words(records))
	for i, w := range all {
		if w&^(1<<31) > 0x7f800000 && (!hasTint || i%4 < 3) {
			all[i] = 0x7fc00000
		}
	}
	return all
}

func checksum(all []uint32) uint32 {
	h := fnv.New32a()
	h.Write(unsafe.Slice((*byte)(unsafe.Pointer(&all[0])), 4*len(all)))
	return h.Sum32()
}

// Each case runs a loop, or its plain twin, and returns all that it wrote.
func TestLoopsGiveTheSameBitsEverywhere(t *testing.T) {
	type mover func([]frame.Pose, []Velocity, float32, geom.Rect)
	moving := func(loop, twin mover) func(sample, bool) []uint32 {
		return func(s sample, plain bool) []uint32 {
			poses, velocities := s.poses(2001), s.velocities(2001)
			for range 5 {
				choose(plain, twin, loop)(poses, velocities, 0.37, area)
			}
			return append(bitsOf(poses), bitsOf(velocities)...)
		}
	}
	anywhere := func(move func([]frame.Pose, []Velocity, float32)) mover {
		return func(p []frame.Pose, v []Velocity, dt float32, _ geom.Rect) { move(p, v, dt) }
	}
	for _, c := range []struct {
		name string
		sum  uint32
		run  func(s sample, plain bool) []uint32
	}{
		{"Move", 0x36564e7e, moving(anywhere(Move), anywhere(movePlain))},
		{"Bounce", 0x1345f55a, moving(Bounce, bouncePlain)},
		{"Stop", 0x3d9a2747, moving(Stop, stopPlain)},
		{"Confine", 0x72bcadea, func(s sample, plain bool) []uint32 {
			poses := s.poses(2001)
			choose(plain, confinePlain, Confine)(poses, area)
			return bitsOf(poses)
		}},
		{"Wrap", 0xfa7442bf, moving(Wrap, wrapPlain)},
		{"Accelerate", 0xda14d60c, func(s sample, plain bool) (all []uint32) {
			for _, keep := range []float32{1, 0.93, 1e-4, 0} {
				velocities := s.velocities(501)
				choose(plain, acceleratePlain, Accelerate)(velocities, keep, geom.V(0, 1.7))
				all = append(all, bitsOf(velocities)...)
			}
			return all
		}},
		{"Differing", 0x492e7ece, func(s sample, plain bool) (all []uint32) {
			for range 200 {
				a := Chunk(s.poses(64))
				b := a
				for range s.IntN(40) {
					frame.Words(b[:])[s.IntN(256)] ^= 1 << s.IntN(32)
				}
				which := choose(plain, differingPlain, Differing)(&a, &b)
				all = append(all, uint32(which), uint32(which>>32))
			}
			return all
		}},
		{"Within", 0xf867176c, func(s sample, plain bool) (all []uint32) {
			for range 200 {
				which := choose(plain, withinPlain, Within)((*Chunk)(s.poses(64)), area)
				all = append(all, uint32(which), uint32(which>>32))
			}
			return all
		}},
		{"Heights", 0x1e5da153, func(s sample, plain bool) (all []uint32) {
			for wrong := range 70 {
				var ys [64]float32
				var addresses [70]uint32
				for i := range addresses {
					addresses[i] = uint32(640 + i)
				}
				addresses[wrong] ^= 1 << s.IntN(22)
				if choose(plain, heightsPlain, Heights)(&ys, (*Chunk)(s.poses(64)), (*[64]uint32)(addresses[:])) {
					all = append(append(all, uint32(wrong)), bitsOf(ys[:])...)
				}
			}
			return all
		}},
		{"SortKeys", 0xd770f1fd, func(s sample, plain bool) []uint32 {
			keys, values := make([]uint32, 2*2003), make([]float32, 2003)
			for i := range values {
				values[i] = s.number()
			}
			choose(plain, sortKeysPlain, SortKeys)(keys, keys[2003:], values, -100, 2.7, 511)
			return keys
		}},
		{"Spread", 0x15392e2d, func(s sample, plain bool) []uint32 {
			items, records, tints := s.poses(301), make([]frame.Pose, 903), make([]frame.Color, 903)
			for i := range tints {
				tints[i], items[i/6*2].Tint = frame.Color(s.Uint32()), frame.White
			}
			choose(plain, spreadPlain, Spread)(records, items, tints, 3)
			return bitsOf(records)
		}},
		{"AdvanceParticles", 0xab9d0321, func(s sample, plain bool) []uint32 {
			particles := make([]Particle, 1001)
			for i := range particles {
				particles[i] = Particle{s.vec(), s.number(), s.number(), s.vec(), s.number(), s.number(), s.number(), frame.Color(i)}
			}
			return bitsOf(choose(plain, advanceParticlesPlain, AdvanceParticles)(particles, &Step{0.3, 0.27, 0.9, geom.V(0, 1.1), geom.V(-2.2, 0)}))
		}},
	} {
		got, want := c.run(newSample(), false), c.run(newSample(), true)
		for i := range want {
			if got[i] != want[i] {
				t.Errorf("%s: word %d is %#x, but %#x by the plain loop", c.name, i, got[i], want[i])
				break
			}
		}
		if sum := checksum(got); sum != c.sum {
			t.Errorf("%s: the checksum is %#x, want %#x", c.name, sum, c.sum)
		}
	}
}

func choose[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func BenchmarkBounce(b *testing.B) {
	s, poses, velocities := newSample(), make([]frame.Pose, 200_000), make([]Velocity, 200_000)
	for i := range poses {
		poses[i] = frame.Pose{Pos: geom.V(s.IntN(1280), s.IntN(720)), Tint: frame.White}
		velocities[i] = Velocity{Linear: geom.V(s.Float32()*4-2, s.Float32()*4-2), Spin: s.Float32()}
	}
	for b.Loop() {
		Bounce(poses, velocities, 1, geom.XYWH(0, 0, 1280, 720))
	}
}
