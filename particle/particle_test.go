package particle_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/particle"
)

const ms = time.Millisecond

var (
	middle = geom.V(48, 32)
	lively = particle.Config{
		Life: 200 * ms, MaxLife: 600 * ms, Speed: particle.Between(20, 90), Spin: particle.Between(-5, 5), Gravity: geom.V(0, 90), Drag: 1,
		Size: particle.Between(0.5, 1.5), Scales: []float32{0, 1, 0.2}, Alphas: []float32{1, 0}, Align: true,
		Palette: []drowse.Color{0xff8800, 0x0088ff}, Area: geom.XYWH(-4, -4, 8, 8),
	}
)

func run(t testing.TB, config particle.Config, options drowsetest.Options) (g *drowsetest.Game, e *particle.Emitter) {
	options.Size = geom.V(96, 64)
	if options.RefreshRate == 0 {
		options.RefreshRate = 100
	}
	g = drowsetest.Run(t, drowse.Config{}, func(app *drowse.App) error {
		white := image.NewRGBA(image.Rect(0, 0, 4, 4))
		draw.Draw(white, white.Rect, image.White, image.Point{}, draw.Src)
		e = particle.New(app.NewLayer(), app.NewImage(white), config)
		return nil
	}, options)
	g.AssertAsleep()
	return g, e
}

func poses(e *particle.Emitter) (all []drowse.Pose) {
	drowse.Batch{Node: e.Node}.Edit(func(poses []drowse.Pose) { all = slices.Clone(poses) })
	return all
}

func TestBurstDiesOutAndSleeps(t *testing.T) {
	g, e := run(t, lively, drowsetest.Options{DrawAll: true})
	empty := slices.Clone(g.Picture().Pix)
	g.Advance(time.Hour)
	_, _, line, _ := runtime.Caller(0)
	e.Burst(middle, 300)
	counts := g.Count(func() { g.Advance(190 * ms) })
	if e.Len() != 300 || counts.Frames < 19 || bytes.Equal(empty, g.Picture().Pix) {
		t.Errorf("%d alive before the shortest life is over, after %+v", e.Len(), counts)
	}
	causes := (*core.Scene)(g.App.Scene).App().Stats.Next
	cause := fmt.Sprint(causes)
	if want := fmt.Sprintf("[particles started at particle_test.go:%d]", line+1); cause != want {
		t.Errorf("cause %q, want %q", cause, want)
	}
	g.Advance(210 * ms)
	if e.Len() < 110 || e.Len() > 190 {
		t.Errorf("%d alive at the middle of the range, want about 150", e.Len())
	}
	g.Advance(230 * ms)
	if !g.Asleep() || !bytes.Equal(empty, g.Picture().Pix) {
		t.Error("something is left after the longest life")
	}
}

func TestPathAndRateAreTheSameAtAnyFrameRate(t *testing.T) {
	for _, drag := range []float64{0, 2} {
		want := geom.V(100, 25)
		if drag > 0 {
			glide := (1 - math.Exp(-drag)) / drag
			want = geom.V(100*glide, 50*(1-glide)/drag)
		}
		for _, hertz := range []float64{30, 60, 240} {
			g, e := run(t, particle.Config{
				Life: time.Minute, Speed: particle.Exactly(100), Angle: particle.Exactly(0), Spin: particle.Exactly(3),
				Gravity: geom.V(0, 50), Drag: float32(drag),
			}, drowsetest.Options{RefreshRate: hertz})
			g.App.Post(func() {
				e.Burst(geom.Vec{}, 1)
				e.Stream(geom.Vec{}, 47.5)
			})
			g.Step()
			g.Advance(time.Second)
			if p := poses(e)[0]; p.Pos.Dist(want) > 0.01 || math.Abs(float64(p.Rotation-3)) > 0.01 || e.Len() != 48 {
				t.Errorf("drag %v at %v Hz: %+v of %d, want %v of 48", drag, hertz, p, e.Len(), want)
			}
		}
	}
}

func TestMovingStreamLeavesAnEvenTrail(t *testing.T) {
	g, e := run(t, particle.Config{}, drowsetest.Options{})
	e.Stream(geom.V(0, 0), 1000)
	for x := 10; x <= 50; x += 10 {
		e.Stream(geom.V(x, 0), 1000)
		g.Step()
	}
	for i, p := range poses(e) {
		if p.Pos.Dist(geom.V(i+1, 0)) > 0.01 {
			t.Fatalf("particle %d is at %v", i, p.Pos)
		}
	}
	if e.Len() < 49 {
		t.Errorf("%d particles, want 50", e.Len())
	}
	e.Stream(middle, 0)
	g.AssertAsleep()
}

func TestLookOverLifeAndAdditiveBlending(t *testing.T) {
	g, e := run(t, particle.Config{
		Colors: []drowse.Color{0xff0000, 0x00ffff, 0}, Palette: []drowse.Color{0xffff00}, Alphas: []float32{0.5, 0},
		Scales: []float32{1, 3, 0}, Size: particle.Exactly(2), Blend: drowse.BlendAdd,
	}, drowsetest.Options{})
	e.Burst(middle, 3)
	g.Advance(500 * ms)
	picture := g.Picture()
	if got := picture.RGBAAt(48+10, 32); got.R > 2 || got.B > 2 || got.G < 186 || got.G > 196 {
		t.Errorf("three greens at a quarter each add up to %v", got)
	}
	if got := picture.RGBAAt(48+14, 32); got != (color.RGBA{A: 255}) {
		t.Errorf("beyond 4 pixels at a scale of 6 is %v", got)
	}
}

func TestSeed(t *testing.T) {
	play := func(seed uint64) []drowse.Pose {
		config := lively
		config.Seed = seed
		g, e := run(t, config, drowsetest.Options{})
		e.Burst(middle, 20)
		g.Advance(100 * ms)
		return poses(e)
	}
	if first := play(1); !slices.Equal(first, play(1)) || slices.Equal(first, play(2)) {
		t.Error("particles should depend on the seed, and on nothing else")
	}
}

func TestCapAndEnds(t *testing.T) {
	for name, end := range map[string]func(*particle.Emitter){
		"Clear": (*particle.Emitter).Clear, "Remove": func(e *particle.Emitter) { e.Remove() },
		"Close": func(e *particle.Emitter) { e.Scene().Close() },
	} {
		g, e := run(t, particle.Config{Max: 70}, drowsetest.Options{})
		e.Burst(middle, -1)
		e.Burst(middle, 50)
		e.Stream(middle, float32(math.Inf(1)))
		g.Advance(50 * ms)
		e.Burst(middle, math.MaxInt)
		if e.Len() != 70 {
			t.Errorf("%d particles under a cap of 70", e.Len())
		}
		end(e)
		g.AssertAsleep()
		if e.Len() != 0 {
			t.Errorf("%d particles after %s", e.Len(), name)
		}
	}
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	g, e := run(t, lively, drowsetest.Options{})
	e.Burst(middle, 1000)
	g.Advance(100 * ms)
	frame := func() {
		e.Stream(middle, 1000)
		e.Burst(middle, 2)
		g.Step()
	}
	for range 100 {
		frame()
	}
	if n := testing.AllocsPerRun(100, frame); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestDamageLaw(t *testing.T) {
	for _, config := range []particle.Config{lively, {Life: 90 * ms, Speed: particle.Between(0, 200)}} {
		g, e := run(t, config, drowsetest.Options{DrawAll: true})
		random := rand.New(rand.NewPCG(3, 4))
		for round := range 100 {
			switch at := geom.V(random.IntN(96), random.IntN(64)); random.IntN(8) {
			case 0:
				e.Clear()
			case 1:
				e.SetPos(at.Scale(0.1))
			case 2, 3:
				e.Stream(at, float32(random.IntN(3)*60))
			default:
				e.Burst(at, random.IntN(80))
			}
			g.Advance(time.Duration(random.IntN(80)) * ms)
			g.App.SetPaused(true)
			got := slices.Clone(g.Picture().Pix)
			g.LoseContext()
			if !bytes.Equal(got, g.Picture().Pix) {
				t.Fatalf("round %d: the picture differs from a fresh one", round)
			}
			g.App.SetPaused(false)
		}
	}
}

// BenchmarkStream is a whole frame of 10,000 particles, up to the renderer.
func BenchmarkStream(b *testing.B) {
	scaled := lively
	scaled.Align = false
	plain := scaled
	plain.Scales, plain.Size = nil, particle.Range{}
	for name, config := range map[string]particle.Config{"plain": plain, "scaled": scaled} {
		b.Run(name, func(b *testing.B) {
			config.Max = 20_000
			g, e := run(b, config, drowsetest.Options{})
			e.Stream(middle, 25_000)
			g.Advance(time.Second)
			b.ReportAllocs()
			for b.Loop() {
				g.Step()
			}
		})
	}
}
