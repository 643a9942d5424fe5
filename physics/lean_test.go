package physics

import (
	"fmt"
	"testing"

	"github.com/drowse-engine/drowse/geom"
)

// pushFor calls push before each of a second's frames, and returns how often the world had work to do.
func pushFor(w *World, hertz int, push func()) (busy int) {
	w.OnWake(func() { busy++ })
	for range hertz {
		push()
		if w.Advance(1 / float32(hertz)) {
			busy++
		}
	}
	return busy
}

func TestABodyThatPushesAgainstAWallSleepsUntilTheWayIsClear(t *testing.T) {
	// Each wall begins at x = 32, and returns the function that removes it.
	walls := map[string]func(w *World) func(){
		"a solid": func(w *World) func() { return addRect(w, Solid, geom.XYWH(32, 0, 16, 16)).Remove },
		"a tile": func(w *World) func() {
			setMap(t, w, "..#")
			return func() { w.SetTile(2, 0, 0) }
		},
		"a crate before a solid": func(w *World) func() {
			addRect(w, Dynamic, geom.XYWH(32, 0, 16, 16))
			return addRect(w, Solid, geom.XYWH(48, 0, 16, 16)).Remove
		},
	}
	pushes := map[string]func(w *World, b Body){
		"set":         func(_ *World, b Body) { b.SetVelocity(geom.V(100, b.Velocity().Y)) },
		"accelerated": func(_ *World, b Body) { b.SetVelocity(b.Velocity().Add(geom.V(10, 0))) },
		"steered":     func(w *World, b Body) { w.Steer(b.Bounds().Grow(-2), func(s *Steering) { s.Velocity.X = 100 }) },
	}
	for wall, build := range walls {
		for how, push := range pushes {
			for _, hertz := range []int{30, 60, 144} {
				for _, gravity := range []geom.Vec{{}, earth} {
					t.Run(fmt.Sprint(wall, how, hertz, gravity), func(t *testing.T) {
						w := NewWorld(Config{Gravity: gravity, Bounds: geom.XYWH(0, 0, 1000, 16)})
						b, remove := addRect(w, Dynamic, geom.XYWH(0, 0, 16, 16)), build(w)
						for range 2 {
							pushFor(w, hertz, func() { push(w, b) })
						}
						if busy := pushFor(w, hertz, func() { push(w, b) }); busy > 0 {
							t.Errorf("the world was busy %d times", busy)
						}
						near(t, "at the wall", b.Pos(), geom.V(24, 8), 0.5)
						remove()
						pushFor(w, hertz, func() { push(w, b) })
						if b.Pos().X < 60 {
							t.Errorf("it stays at %v", b.Pos())
						}
					})
				}
			}
		}
	}
}

func TestALeaningBodyWakesForAnyOtherVelocity(t *testing.T) {
	for _, bounce := range []float32{0, 0.5} {
		for _, vel := range []geom.Vec{{X: -100}, {X: 100, Y: 100}, {X: 100, Y: 1}} {
			w := NewWorld(Config{Bounds: geom.XYWH(0, 0, 500, 500)})
			b := w.Add(Def{Pos: geom.V(480, 100), Size: crate, Bounce: bounce})
			pushFor(w, 60, func() { b.SetVelocity(geom.V(100, 0)) })
			if w.Awake() {
				t.Fatalf("with a bounce of %v it is awake", bounce)
			}
			pushFor(w, 60, func() { b.SetVelocity(vel) })
			near(t, "its position", b.Pos(), geom.V(492+min(vel.X, 0), 100+vel.Y), 0.1)
		}
	}
}

func TestASinglePushIsNeverIgnored(t *testing.T) {
	w := NewWorld(Config{Bounds: geom.XYWH(0, 0, 500, 500)})
	b := w.Add(Def{Pos: geom.V(492, 100), Size: crate})
	for range 2 {
		settle(t, w, 100)
		b.SetVelocity(geom.V(100, 0))
	}
	b.SetPos(geom.V(100, 100))
	run(w, 60)
	near(t, "its position", b.Pos(), geom.V(200, 100), 0.1)
}

func TestAPushFromOnStepKeepsTheStepsComing(t *testing.T) {
	w := NewWorld(Config{Bounds: geom.XYWH(0, 0, 500, 500)})
	b, steps := w.Add(Def{Pos: geom.V(480, 100), Size: crate}), 0
	w.OnStep(func(float32) {
		b.SetVelocity(geom.V(100-200*(steps/120), 0))
		steps++
	})
	run(w, 180)
	near(t, "a second after it turned", b.Pos(), geom.V(392, 100), 0.1)
}
