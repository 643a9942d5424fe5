//go:build !js

package drowse_test

import (
	"math"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

func TestASlowAnimationWakesAtItsOwnRate(t *testing.T) {
	g := start(t)
	frames := traffic(g.app.Scene)
	walk := frames.Animation(4)
	equal(t, "Duration", walk.Duration(), time.Second)
	for i := range 100 {
		s := box(g.layer, 10, red, float32(i), 50)
		g.app.OnUpdate(func(drowse.Tick) { s.Play(walk) })
	}
	g.Settle()
	for _, want := range []drowse.Color{green, blue, drowse.White, red} {
		work := g.over(250 * time.Millisecond)
		equal(t, "ticks and frames", [2]int{work.Ticks, work.Frames}, [2]int{1, 1})
		g.wantPixel(50, 50, want)
	}
}

func TestAnUnseenAnimationSleepsAndIsRightWhenItComesIntoView(t *testing.T) {
	for name, hide := range map[string]func(s drowse.Sprite, hidden bool){
		"far away": func(s drowse.Sprite, hidden bool) { s.Layer().SetPos(map[bool]geom.Vec{true: {X: 999}}[hidden]) },
		"hidden":   func(s drowse.Sprite, hidden bool) { s.SetVisible(!hidden) },
		"clear":    func(s drowse.Sprite, hidden bool) { s.SetAlpha(map[bool]float32{false: 1}[hidden]) },
		"clipped": func(s drowse.Sprite, hidden bool) {
			s.Layer().SetClip(map[bool]geom.Rect{true: geom.XYWH(0, 0, 5, 5)}[hidden])
		},
		"hidden scene": func(s drowse.Sprite, hidden bool) { s.Scene().SetVisible(!hidden) },
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t)
			s := box(g.layer, 10, red, 50, 50)
			s.Play(traffic(g.app.Scene).Animation(4))
			hide(s, true)
			g.AssertAsleep()
			g.Advance(time.Hour + 550*time.Millisecond)
			hide(s, false)
			g.wantPixel(50, 50, blue)
		})
	}
}

func TestPlayOnceEndsOnTimeSeenOrNot(t *testing.T) {
	for _, x := range []float32{50, 5000} {
		g := start(t)
		var calls journal
		frames := traffic(g.app.Scene)
		s, blink := box(g.layer, 10, red, x, 50), frames[:2].TimedAnimation(100*time.Millisecond, 900*time.Millisecond)
		s.PlayOnce(blink, calls.note("done"))
		g.Advance(990 * time.Millisecond)
		calls.want(t, "")
		equal(t, "playing", s.Playing() == blink, true)
		g.Advance(10 * time.Millisecond)
		calls.want(t, "done")
		g.AssertAsleep()
		equal(t, "stopped on the last frame", s.Playing() == nil && s.Image() == frames[1], true)
	}
}

func TestDoneIsNotCalledForWhatWasStoppedOrRemoved(t *testing.T) {
	g := start(t)
	var calls journal
	frames := traffic(g.app.Scene)
	boom := frames.Animation(10, 3, 0)
	a, b, c := g.layer.NewSprite(nil), g.layer.NewSprite(nil), g.layer.NewSprite(nil)
	a.PlayOnce(boom, func() { calls.add("a"); b.Remove(); a.PlayOnce(boom, calls.note("again")) })
	b.PlayOnce(boom, calls.note("b"))
	c.PlayOnce(boom, calls.note("c"))
	equal(t, "the first frame", c.Image() == frames[3], true)
	c.SetImage(frames[1])
	g.Advance(time.Second)
	calls.want(t, "a again")
	g.AssertAsleep()
}

func TestExtremeFrameRatesNeitherCrashNorOutrunTheScreen(t *testing.T) {
	g := start(t)
	frames, s := traffic(g.app.Scene), g.layer.NewSprite(nil)
	for animation, ticks := range map[*drowse.Animation]int{
		frames.Animation(inf): 60, frames.Animation(1e-40): 0, frames[:1].Animation(30): 0,
		frames.TimedAnimation(math.MaxInt64, math.MaxInt64, -1, 0): 0,
	} {
		s.Play(animation)
		g.Settle()
		equal(t, "ticks", g.over(time.Second).Ticks, ticks)
	}
}

func TestAnAnimationWakesIfAnyOfItsFramesIsInView(t *testing.T) {
	g := start(t)
	small, large := g.app.NewImage(plain(8, 8, red)), g.app.NewImage(plain(64, 64, red))
	s := g.layer.NewSprite(nil)
	for _, c := range []struct {
		frames     drowse.Sheet
		at, origin geom.Vec
	}{
		{drowse.Sheet{small, nil}, geom.V(50, 50), geom.V(0.5, 0.5)},
		{drowse.Sheet{nil, small}, geom.V(50, 50), geom.V(0.5, 0.5)},
		{drowse.Sheet{small, large}, geom.V(-10, 50), geom.V(0.5, 0.5)},
		{drowse.Sheet{large, small}, geom.V(30, 50), geom.V(3, 0.5)},
	} {
		s.SetPos(c.at)
		s.SetOrigin(c.origin)
		s.Play(c.frames.Animation(2))
		g.Settle()
		equal(t, "frames", g.over(10*time.Second).Frames, 20)
	}
}

func TestAnUnseenAnimationTellsItsFrameWithoutWork(t *testing.T) {
	g := start(t)
	frames := drowse.Sheet{g.app.NewImage(plain(8, 8, red)), g.app.NewImage(plain(20, 30, red))}
	s, once := box(g.layer, 1, red, 900, 50), box(g.layer, 1, red, 900, 50)
	s.Play(frames.Animation(1))
	once.PlayOnce(frames.Animation(4), nil)
	g.Settle()
	work := g.Count(func() {
		g.Advance(1500 * time.Millisecond)
		equal(t, "image", s.Image() == frames[1], true)
		equal(t, "size", s.Size(), geom.V(20, 30))
		equal(t, "bounds", s.Bounds().Size(), geom.V(20, 30))
		equal(t, "ended on the last frame", once.Playing() == nil && once.Image() == frames[1], true)
		g.Settle()
	})
	equal(t, "ticks", work.Ticks, 0)
	s.Play(nil)
	g.Advance(time.Second)
	equal(t, "stopped at its frame", s.Image() == frames[1], true)
}

func TestAnAnimationGoesOnAsItAppearsInAMovingCrowd(t *testing.T) {
	for _, hidden := range []bool{false, true} {
		g := start(t)
		frames, crowd := traffic(g.app.Scene), g.layer.NewGroup()
		s := g.layer.NewSprite(nil)
		s.SetPos(geom.V(50, 50))
		s.Play(frames.Animation(1))
		if hidden {
			s.SetParent(crowd)
			s.SetVisible(false)
		}
		var others []drowse.Sprite
		for range 300 {
			others = append(others, crowd.NewSprite(frames[0]))
		}
		g.Settle()
		g.app.OnUpdate(func(drowse.Tick) {
			for _, other := range others {
				other.SetPos(geom.V(1-other.Pos().X, 0))
			}
		})
		others[0].Move(geom.V(1, 0))
		g.Advance(time.Second / 2)
		s.SetParent(crowd)
		s.SetVisible(true)
		g.Advance(time.Second)
		g.wantPixel(50, 50, green)
	}
}

func TestFadedAnimationsAreNotVisitedUntilTheyFadeIn(t *testing.T) {
	g := start(t)
	walk, hero := traffic(g.app.Scene).Animation(1), box(g.app.NewLayer(), 4, red, 190, 90)
	var faded []drowse.Sprite
	for i := range 1000 {
		faded = append(faded, box(g.layer, 1, red, float32(i%100), 20))
		faded[i].Play(walk)
		faded[i].SetAlpha(0)
	}
	g.AssertAsleep()
	within(t, "records visited", g.Visited(func() { hero.Move(geom.V(1, 0)); g.Settle() }), 1, 20)
	for range 3 { // in a crowd that is not measured
		for _, s := range faded {
			s.Move(geom.V(0, 1))
		}
		g.Step()
	}
	faded[0].SetAlpha(1)
	g.Advance(1500 * time.Millisecond)
	g.wantPixel(0, 23, green)
}

func TestCopyingAnAnimationsFrameKeepsNoGameAwake(t *testing.T) {
	g := start(t)
	hero, reflection := box(g.layer, 10, red, 50, 50), box(g.layer, 10, red, 50, 70)
	hero.Play(traffic(g.app.Scene).Animation(12))
	g.app.OnUpdate(func(drowse.Tick) { reflection.SetImage(hero.Image()) })
	g.Advance(10 * time.Second)
	within(t, "ticks", g.over(time.Second).Ticks, 12, 24)
}
