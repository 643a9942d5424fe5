package pointerlock_test

import (
	"slices"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/pointerlock"
	"github.com/drowse-engine/drowse/shape"
)

func TestALockedMouseMovesWithoutPointing(t *testing.T) {
	var (
		statuses        []pointerlock.Status
		moved           geom.Vec
		pointer         drowse.Pointer
		clicks, presses int
		hovered         bool
	)
	g := drowsetest.Run(t, drowse.Config{Size: geom.V(200, 100)}, func(app *drowse.App) error {
		button := shape.New(app.NewLayer(), shape.Rect(app.Screen()))
		button.OnHover(func(over bool) { hovered = over })
		button.OnClick(func() {
			clicks++
			pointerlock.Request(app)
		})
		pointerlock.OnChange(app.Scene, func(s pointerlock.Status) { statuses = append(statuses, s) })
		app.OnUpdate(func(t drowse.Tick) {
			pointer = t.Input.Pointer()
			moved = moved.Add(pointer.Delta)
			if t.Input.AnyPressed() {
				presses++
			}
		})
		return nil
	}, drowsetest.Options{Size: geom.V(400, 200)})
	want := func(after string, want ...pointerlock.Status) {
		t.Helper()
		g.AssertAsleep()
		if !slices.Equal(statuses, want) || pointerlock.StatusOf(g.App) != want[len(want)-1] {
			t.Errorf("after %s, the statuses are %v, want %v", after, statuses, want)
		}
		statuses = nil
	}

	pointerlock.Request(g.App)
	want("a request without a press", pointerlock.Refused)
	g.Click(geom.V(50, 50))
	want("a click", pointerlock.Locked)
	g.Click(geom.V(1050, 20))
	if moved != geom.V(1000, -30) || pointer.Screen != geom.V(50, 50) || hovered || clicks != 1 || presses != 1 {
		t.Errorf("moved %v to %v, hovered %v, with %d clicks and %d presses", moved, pointer.Screen, hovered, clicks, presses)
	}
	g.Tap(drowse.KeyEscape)
	want("Escape", pointerlock.Unlocked)

	g.Click(geom.V(10, 10))
	pointerlock.Release(g.App)
	want("a release", pointerlock.Locked, pointerlock.Unlocked)
	g.Click(geom.V(10, 10))
	g.SetFocused(false)
	want("leaving the window", pointerlock.Locked, pointerlock.Unlocked)
	g.SetFocused(true)
	g.SetPointerLockDenied(true)
	g.Click(geom.V(10, 10))
	g.Click(geom.V(10, 10))
	want("two denied requests", pointerlock.Refused, pointerlock.Refused)
	if presses != 1 {
		t.Errorf("the game saw %d presses", presses)
	}
}
