//go:build !js

package drowse_test

import (
	"math"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

const (
	week = 7 * 24 * time.Hour
	year = 365 * 24 * time.Hour
)

// puppet shows with a plain sprite where an item's motion should have taken it.
type puppet struct {
	drowse.Sprite
	motion drowse.Motion
	home   geom.Vec
	start  time.Duration
}

func (p *puppet) place(now time.Duration, frames drowse.Sheet) {
	age, m := now-p.start, p.motion
	if m.Period > 0 {
		age = (age%m.Period + m.Period) % m.Period
	}
	p.SetPos(p.home.Add(m.Velocity.Scale(float32(age.Seconds()))))
	p.SetRotation(float32(math.Mod(float64(m.Spin)*age.Seconds(), 2*math.Pi)))
	if m.Animation != nil {
		loop := m.Animation.Duration()
		p.SetImage(frames[int(max(age, 0)%loop*4/loop)])
	}
}

func TestMotionStaysExactForYears(t *testing.T) {
	const odd = 1234567 * time.Microsecond // keeps the moments compared off the edges of frames and periods
	for name, m := range map[string]drowse.Motion{
		"short period":   {Velocity: geom.V(60, 0), Period: 700 * time.Millisecond},
		"spin":           {Spin: 3},
		"animation":      {},
		"drift and spin": {Velocity: geom.V(1e-6, 0), Spin: -5},
		"long period":    {Velocity: geom.V(1e-5, 0), Spin: 2, Period: week},
		"late start":     {Spin: 1, Elapsed: -week},
		"early start":    {Spin: 1, Elapsed: 3 * year},
		"period, early":  {Velocity: geom.V(0, 20), Spin: 1, Period: time.Second, Elapsed: -year},
	} {
		t.Run(name, func(t *testing.T) {
			gpu, cpu := start(t), start(t)
			frames, plain := traffic(gpu.app.Scene), traffic(cpu.app.Scene)
			m.Animation, m.Elapsed = frames.Animation(7), m.Elapsed+odd
			b := gpu.layer.NewBatch(nil, 3)
			var puppets []*puppet
			// The frames after each wait span a change of the GPU's epoch, or the end of a week.
			for i, until := range []time.Duration{256 * time.Second, week - odd, year / (256 * time.Second) * (256 * time.Second)} {
				p := &puppet{cpu.layer.NewSprite(nil), m, geom.V(15.25, 15.25+25*float32(i)), gpu.app.Now() - m.Elapsed}
				puppets = append(puppets, p)
				b.Edit(func(poses []drowse.Pose) { poses[i].Pos = p.home })
				b.SetMotion(i, m)
				gpu.SetHidden(true)
				gpu.Advance(until - gpu.app.Now() - time.Duration(205+3*i)*time.Millisecond)
				gpu.SetHidden(false)
				for range 24 {
					gpu.Step()
					got := gpu.Picture()
					for _, p := range puppets {
						p.place(gpu.app.Now(), plain)
					}
					// A pixel whose center is on an edge may go either way.
					if d := picture.Compare(got, cpu.Picture(), 2); d.Off > 2 {
						t.Fatalf("at %v: %v", gpu.app.Now(), d)
					}
				}
			}
		})
	}
}

func TestMotionIsUploadedOnlyOnceInMinutes(t *testing.T) {
	g := start(t)
	g.app.SetSpeed(1000)
	b := g.layer.NewBatch(traffic(g.app.Scene)[0], 1)
	b.SetMotion(0, drowse.Motion{Spin: 1})
	g.Step()
	uploads := 0
	for range 60 {
		if g.Count(g.Step).Bytes > 0 {
			uploads++
		}
	}
	equal(t, "uploads in 1000 s", uploads, 3)
}

func TestANilFrameOfAMotionShowsNothing(t *testing.T) {
	g := start(t)
	b := g.layer.NewBatch(nil, 1)
	b.SetPos(geom.V(50, 50))
	b.SetMotion(0, drowse.Motion{Animation: drowse.Sheet{nil, traffic(g.app.Scene)[0]}.Animation(1)})
	for _, want := range []drowse.Color{drowse.Black, red, drowse.Black} {
		g.Step()
		g.wantPixel(46, 46, want)
		g.Advance(time.Second)
	}
}

func TestASnapshotShowsMotionAsItIsNow(t *testing.T) {
	g := start(t)
	texture, err := g.app.NewTexture(100, 10)
	if err != nil {
		t.Fatal(err)
	}
	texture.NewLayer().NewBatch(traffic(g.app.Scene)[0], 1).SetMotion(0, drowse.Motion{Velocity: geom.V(20, 0)})
	for second := range 4 {
		shot, err := texture.Snapshot()
		if err != nil || shot.RGBAAt(20*second, 2).R != 255 {
			t.Errorf("after %d s the item is not at x=%d (%v)", second, 20*second, err)
		}
		g.Advance(time.Second)
	}
	g.AssertAsleep()
}
