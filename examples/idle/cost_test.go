package main

import (
	"fmt"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/drowsetest"
)

const (
	lateDemo = "?demo=late"
	// The budget for a late game that is left alone.
	maxFrames, maxTicks, maxRepainted = 12, 25, 0.05
)

func TestTheLateGameIsCheapToWatch(t *testing.T) {
	for _, options := range []drowsetest.Options{
		{Size: desktop}, {Size: upright, PixelRatio: 3, RefreshRate: 120}, {Size: upright}, {Size: sideways, PixelRatio: 2},
	} {
		t.Run(fmt.Sprint(options.Size, options.PixelRatio), func(t *testing.T) {
			options.URL = lateDemo
			p := open(t, nil, options)
			p.Advance(time.Second)
			ratio := max(1, options.PixelRatio)
			canvas, before := float64(options.Size.X*options.Size.Y*ratio*ratio), p.state.harbor.Light
			var worst float64
			var frames, ticks int
			for second := range 60 { // long enough for a star to come and go, and for prices to come within reach
				c := p.Count(func() {
					for range time.Second / beat {
						frame := p.Count(func() { p.Advance(beat) })
						worst = max(worst, float64(frame.Pixels)/float64(max(1, frame.Frames))/canvas)
					}
				})
				frames, ticks = max(frames, c.Frames), max(ticks, c.Ticks)
				if c.Frames < 5 || frames > maxFrames || ticks > maxTicks || worst > maxRepainted {
					t.Fatalf("second %d: %+v, and a frame that repainted %.1f%% of the canvas", second, c, 100*worst)
				}
			}
			t.Logf("at most %d frames and %d ticks a second, and %.1f%% of the canvas a frame", frames, ticks, 100*worst)
			if p.state.harbor.Light < 2*before || p.Played("star.wav") == 0 {
				t.Errorf("the demo stood still: %+v", p.state.harbor)
			}
		})
	}
}

func TestTheGameSleepsWhileNothingProduces(t *testing.T) {
	p := open(t, nil, drowsetest.Options{})
	p.AssertAsleep()
	p.click("Tend the lamp")
	p.AssertAsleep()
	p.click("Settings")
	p.AssertAsleep()
	p.AssertNotStalled(time.Second)
}

func TestAHiddenTabRunsNothing(t *testing.T) {
	p := open(t, nil, drowsetest.Options{URL: lateDemo})
	p.SetHidden(true)
	p.Advance(time.Second)
	if c := p.Count(func() { p.Advance(time.Hour) }); c.Ticks != 0 {
		t.Errorf("a hidden hour cost %+v", c)
	}
}
