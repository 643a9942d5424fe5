//go:build !js

package filter_test

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
)

// still is every filter that does not read the time. None reaches further than 12.
var still = []filter.Filter{
	filter.Blur{Radius: 12}, filter.Bloom{Radius: 12}, filter.Glow{Color: blue, Radius: 12}, filter.Outline{Color: blue, Width: 3},
	filter.DropShadow{Color: blue, Offset: geom.V(4, 4), Blur: 4}, filter.Sepia(1), filter.PaletteSwap{}, filter.Pixelate{Size: 6},
	filter.Vignette{Amount: 1}, filter.Displacement{Distance: 6}, filter.Dissolve{Amount: 0.3}, filter.CRT{Bend: 6, Scanlines: 0.5},
}

func (g game) targets() []filter.Target {
	return []filter.Target{filter.Of(g.group), filter.Of(g.layer), filter.OfCamera(g.App.Camera()), filter.OfScene(g.App.Scene)}
}

func TestFiltersSleepAndRepaintOnlyAroundAChange(t *testing.T) {
	for _, f := range still {
		for i := range 4 {
			g := startSized(t, geom.V(200, 150))
			box(g.group, green, 0, 0, 200, 150)
			walker, target := box(g.group, red, 100, 70, 8, 8), g.targets()[i]
			target.Set(f)
			g.Settle()
			if work := g.Count(func() { target.Set(f); g.Advance(time.Second) }); work.Frames > 0 || !g.Asleep() {
				t.Errorf("%T on target %d: setting it again costs %+v", f, i, work)
			}
			if work := g.Count(func() { walker.Move(geom.V(1, 0)); g.Settle() }); work.Frames != 1 || work.Pixels > 64*64 {
				t.Errorf("%T on target %d: a step costs %+v", f, i, work)
			}
			want := g.Picture()
			g.LoseContext()
			g.expectPicture("after a lost context", want, 0)
		}
	}
}

func TestChangingAFilterAllocatesNothing(t *testing.T) {
	for i := range 4 {
		g := start(t)
		walker, target, glow := box(g.group, red, 40, 40, 8, 8), g.targets()[i], &filter.Glow{Color: blue}
		g.App.OnUpdate(func(drowse.Tick) {
			glow.Radius = 19 - max(glow.Radius, 9)
			target.Set(glow)
			walker.SetPos(geom.V(glow.Radius+30, 40))
		})
		g.Advance(time.Second / 2)
		var work drowsetest.Counts
		if allocations := testing.AllocsPerRun(1, func() { work = g.Count(func() { g.Advance(time.Second / 6) }) }); allocations > 0 || work.Frames < 9 {
			t.Errorf("on target %d, %d frames made %v allocations", i, work.Frames, allocations)
		}
	}
}

func TestAFilterThatReadsTheTimeDrawsOnlyInView(t *testing.T) {
	g := start(t)
	box(g.group, red, 40, 40, 10, 10)
	filter.Of(g.group).Set(filter.Displacement{Distance: 3, Velocity: geom.V(20, 0)})
	second := func() drowsetest.Counts {
		g.Advance(time.Second / 4)
		return g.Count(func() { g.Advance(time.Second) })
	}
	if work := second(); work.Frames < 59 || work.Pixels > work.Frames*48*48 {
		t.Errorf("in view: %+v", work)
	}
	g.App.Camera().SetPos(geom.V(500, 50))
	if work := second(); work.Ticks > 0 {
		t.Errorf("out of view: %+v", work)
	}
	filter.OfCamera(g.App.Camera()).Set(filter.CRT{Flicker: 0.2})
	if work := second(); work.Frames < 59 {
		t.Errorf("on the camera: %+v", work)
	}
	g.App.SetVisible(false)
	if work := second(); work.Ticks > 0 {
		t.Errorf("on a hidden scene's camera: %+v", work)
	}
}

func TestABlurredGameUnderAMenuIsNotBlurredAgain(t *testing.T) {
	g := start(t)
	sprite := box(g.group, red, 20, 20, 10, 10)
	filter.OfScene(g.App.Scene).Set(filter.Blur{Radius: 12})
	cursor := box(g.App.NewScene().NewLayer(), blue, 0, 0, 40, 40)
	move := func() {
		cursor.SetPos(geom.V(1, 0).Sub(cursor.Pos()))
		g.Step()
	}
	for range 100 {
		move()
	}
	if work := g.Count(move); work.DrawCalls != 2 {
		t.Errorf("the menu costs %+v", work)
	}
	sprite.SetPos(geom.V(70, 70))
	if g.at(75, 75)>>16 < 0x80 {
		t.Error("the kept picture does not follow the game")
	}
	filter.OfScene(g.App.Scene).Set()
	g.expect("sharp again", 70, 70, red)
}

func TestBloomLetsTheCanvasSlide(t *testing.T) {
	g := startSized(t, geom.V(400, 300))
	box(g.group, green, -100, -100, 700, 500)
	filter.OfCamera(g.App.Camera()).Set(filter.Bloom{Radius: 8})
	scroll := func() {
		for range 8 {
			g.App.Camera().SetPos(g.App.Camera().Pos().Add(geom.V(1, 0)))
			g.Step()
		}
	}
	scroll()
	if work := g.Count(scroll); work.Pixels > work.Frames*400*300/4 {
		t.Errorf("scrolling costs %+v", work)
	}
}
