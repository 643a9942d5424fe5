//go:build !js

package drowse_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
)

// rounder is a sprite that shows its position rounded.
type rounder struct {
	drowse.Sprite
	exact, velocity geom.Vec
}

func newRounder(g game, velocity geom.Vec) *rounder {
	r := &rounder{Sprite: g.layer.NewSprite(nil), velocity: velocity}
	g.app.OnUpdate(func(t drowse.Tick) {
		r.exact = r.exact.Add(r.velocity.Scale(t.Dt))
		r.SetPos(r.exact.Round())
	})
	return r
}

// wantMoving checks that the sprite covers nearly all of its way in three seconds.
func (r *rounder) wantMoving(g game, when string) {
	g.t.Helper()
	from, way := r.Pos(), 3*r.velocity.Len()*g.app.Speed()
	g.Advance(3 * time.Second)
	within(g.t, "the way "+when, r.Pos().Dist(from), 0.9*way-1, 1.1*way+1)
}

func TestARoundedPositionKeepsMovingOnAnyScreen(t *testing.T) {
	for _, hertz := range []float64{30, 60, 75, 144, 240} {
		for _, fixed := range []time.Duration{0, time.Second / 30, time.Second / 240} {
			for _, limit := range []float32{0, 5, 30} {
				for _, velocity := range []geom.Vec{{X: 20}, {X: -14.2, Y: 14.2}, {X: 70}} {
					t.Run(fmt.Sprintf("%vHz,step=%v,cap=%v,%v", hertz, fixed, limit, velocity), func(t *testing.T) {
						g := startWith(t, drowse.Config{FixedStep: fixed}, drowsetest.Options{RefreshRate: hertz})
						g.app.SetPower(drowse.Power{Always: drowse.Limits{MaxFPS: limit}})
						r := newRounder(g, velocity)
						r.wantMoving(g, "from the start")
						r.velocity = geom.Vec{}
						g.AssertAsleep()
						g.Advance(time.Hour)
						r.velocity = velocity
						g.Tap(drowse.KeySpace)
						r.wantMoving(g, "after input")
					})
				}
			}
		}
	}
}

func TestARoundedPositionOutlastsWhateverElseHappens(t *testing.T) {
	for name, meanwhile := range map[string]func(g game){
		"a hidden tab": func(g game) { g.SetHidden(true); g.Advance(time.Minute); g.SetHidden(false) },
		"a hit-stop": func(g game) {
			g.app.NewScene().OnUpdate(func(drowse.Tick) {})
			g.app.SetSpeed(0)
			g.app.AfterRealTime(time.Second, func() { g.app.SetSpeed(1) })
			g.Advance(time.Second + refresh)
		},
		"slow motion": func(g game) { g.app.SetSpeed(0.25) },
		"a While":     func(g game) { g.app.While("", func(drowse.Tick) bool { return g.app.Now() < 3*time.Second }) },
		"fast timers": func(g game) { g.app.Every(17*time.Millisecond, func() {}) },
		"an animation": func(g game) {
			box(g.layer, 10, red, 50, 50).Play(traffic(g.app.Scene).Animation(20))
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := startWith(t, drowse.Config{}, drowsetest.Options{RefreshRate: 144})
			r := newRounder(g, geom.V(20, 0))
			g.Advance(time.Second)
			meanwhile(g)
			r.wantMoving(g, "at first")
			r.wantMoving(g, "later")
		})
	}
}

func TestTimersAndAnimationsHaveNoGracePeriod(t *testing.T) {
	for _, period := range []time.Duration{50 * time.Millisecond, time.Second} {
		for name, c := range map[string]struct {
			ticksEach int
			start     func(g game, s drowse.Sprite)
		}{
			"a timer moves": {2, func(g game, s drowse.Sprite) { g.app.Every(period, func() { s.Move(geom.V(0.01, 0)) }) }},
			"a timer counts": {2, func(g game, s drowse.Sprite) {
				var count float32
				g.app.Every(period, func() { count++ })
				g.app.OnUpdate(func(drowse.Tick) { s.SetRotation(count) })
			}},
			"an animation": {1, func(g game, s drowse.Sprite) { s.Play(traffic(g.app.Scene).Animation(float32(1 / period.Seconds()))) }},
		} {
			g := startWith(t, drowse.Config{}, drowsetest.Options{RefreshRate: 144})
			g.app.OnUpdate(func(drowse.Tick) {})
			c.start(g, box(g.layer, 10, red, 50, 50))
			g.Tap(drowse.KeyA)
			g.Advance(time.Second + period/2)
			equal(t, fmt.Sprint("ticks when ", name, " every ", period), g.over(20*period).Ticks, 20*c.ticksEach)
		}
	}
}

func TestTheGracePeriodIsShortAndOnlyForUpdates(t *testing.T) {
	g := start(t)
	tap := func() int { return g.after(func() { g.Tap(drowse.KeyA) }).Ticks }
	equal(t, "ticks without an update", tap(), 2)
	update := g.app.OnUpdate(func(drowse.Tick) {})
	equal(t, "ticks with one", tap(), 7)
	update.Stop()
	equal(t, "ticks once it has stopped", tap(), 2)
}
