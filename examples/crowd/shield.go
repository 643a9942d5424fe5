package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

const (
	// doubleClickTime is the default of Windows and macOS.
	doubleClickTime = 500 * time.Millisecond
	// doubleClickReach is how far a second tap may land from the first. It grows with the control.
	doubleClickReach = 64
)

// newShield adds an invisible node above the rest of a scene, which takes the presses in an area.
func newShield(scene *drowse.Scene, area geom.Rect) shape.Shape {
	layer := scene.NewLayer()
	layer.SetFixed(true)
	shield := shape.New(layer, shape.Rect(area).Fill(drowse.Transparent))
	shield.OnClick(func() {})
	return shield
}

// ignoreMashing keeps clicks and taps from a menu that has opened by itself, until the player has
// stopped heaving with them. It then calls done.
func ignoreMashing(menu *drowse.Scene, done func()) {
	const anyScreen = 1 << 15
	shield, lastPress := newShield(menu, geom.XYWH(0, 0, anyScreen, anyScreen)), menu.Now()
	shield.OnPointer(func(e drowse.PointerEvent) {
		// Only one finger at a time can press a node, but each enters it.
		if e.Gesture == drowse.GesturePress || e.Gesture == drowse.GestureEnter && e.ID != 0 {
			lastPress = menu.Now()
		}
	})
	menu.While("the wait for clicks to rest", func(drowse.Tick) bool {
		waiting := menu.Now() < lastPress+heaveRest
		if !waiting {
			shield.Remove()
			done()
		}
		return waiting
	})
}

// clickGuard runs a control's action. If a click takes the control's screen away, the guard keeps
// the second half of a double click from whatever is in its place.
type clickGuard struct {
	action     func()
	control    drowse.Node
	releasedAt time.Duration
	around     geom.Rect // the latest release
}

func (g *clickGuard) watch(control drowse.Node) {
	g.control = control
	control.OnPointer(func(e drowse.PointerEvent) {
		if e.Gesture == drowse.GestureRelease {
			reach := control.ToScreen(uniform(doubleClickReach)).Sub(control.ToScreen(geom.Vec{}))
			g.releasedAt, g.around = control.Scene().App().Now(), geom.Around(e.Screen, reach.Scale(2))
		}
	})
}

func (g *clickGuard) activate() {
	app := g.control.Scene().App()
	clicked := g.releasedAt == app.Now()
	g.action()
	if !clicked || shown(g.control) {
		return
	}
	top := app.NewScene()
	newShield(top, g.around)
	top.While("the wait for a second click", func(drowse.Tick) bool {
		waiting := top.Now() < doubleClickTime
		if !waiting {
			top.Close()
		}
		return waiting
	})
}

func shown(n drowse.Node) bool {
	return n.Alive() && n.Visible() && (!n.Parent().Alive() || shown(n.Parent().Node))
}
