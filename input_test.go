//go:build !js

package drowse_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

func TestKeysHaveEdges(t *testing.T) {
	g := start(t)
	var calls journal
	for _, key := range []drowse.Key{drowse.KeySpace, "Numpad5", drowse.MouseRight} {
		task := g.app.OnUpdate(func(t drowse.Tick) {
			calls.add(fmt.Sprintf("%t/%t/%t", t.Input.Pressed(key), t.Input.Down(key), t.Input.Released(key)))
		})
		g.Press(key)
		g.Step()
		g.Press(key) // auto-repeat
		g.Step()
		g.Release(key)
		g.Step()
		g.Tap(key)
		g.Step()
		calls.want(t, "true/true/false false/true/false false/false/true true/true/true false/false/false")
		g.AssertAsleep()
		calls.want(t, strings.TrimSpace(strings.Repeat("false/false/false ", 5))) // the grace period
		task.Stop()
	}
}

func TestLosingTheFocusLetsGoOfEverything(t *testing.T) {
	g := start(t)
	var arrows geom.Vec
	var down bool
	g.app.OnUpdate(func(t drowse.Tick) { arrows, down = t.Input.Arrows(), t.Input.Pointer().Down })
	g.Press(drowse.KeyLeft)
	g.Press(drowse.KeyS)
	g.Touch(1, geom.V(5, 5))
	equal(t, "ticks while held", g.over(time.Second).Ticks, 60)
	near(t, "Arrows", arrows, geom.V(-math.Sqrt2/2, math.Sqrt2/2))
	equal(t, "down", down, true)
	g.SetFocused(false)
	g.AssertAsleep()
	equal(t, "held", arrows != geom.Vec{} || down, false)
}

func TestPointersAndTheWheel(t *testing.T) {
	g := start(t)
	g.app.Camera().SetZoom(2)
	var pointer drowse.Pointer
	var touches []drowse.Pointer
	var wheel geom.Vec
	g.app.OnUpdate(func(t drowse.Tick) {
		pointer, touches, wheel = t.Input.Pointer(), slices.Collect(t.Input.Touches()), t.Input.Wheel()
	})
	g.MoveMouse(geom.V(10, 10))
	g.MoveMouse(geom.V(20, 10))
	g.Wheel(geom.V(0, 30))
	g.Wheel(geom.V(0, 10))
	g.Step()
	equal(t, "mouse", pointer, drowse.Pointer{Screen: geom.V(20, 10), World: geom.V(60, 30), Delta: geom.V(10, 0), Inside: true})
	equal(t, "wheel", wheel, geom.V(0, 40))
	g.Touch(7, geom.V(100, 50))
	g.Step()
	g.Touch(3, geom.V(0, 0))
	g.Lift(7)
	g.Step()
	equal(t, "wheel", wheel, geom.Vec{})
	equal(t, "touches", touches, []drowse.Pointer{
		{ID: 7, Screen: geom.V(100, 50), World: geom.V(100, 50), Released: true, Inside: true},
		{ID: 3, World: geom.V(50, 25), Down: true, Pressed: true, Inside: true},
	})
	g.Lift(3)
	g.AssertAsleep()
	equal(t, "the last finger", pointer, drowse.Pointer{ID: 3, World: geom.V(50, 25)})
}

func listen(calls *journal, prefix string, n drowse.Node) {
	n.OnPointer(func(e drowse.PointerEvent) {
		calls.add(prefix + strings.Fields("enter leave press release click start drag end")[e.Gesture])
	})
}

func TestGestures(t *testing.T) {
	g := start(t)
	var calls journal
	s := box(g.layer, 20, red, 50, 50)
	listen(&calls, "", s.Node)
	g.Click(geom.V(50, 50))
	calls.want(t, "enter press release click")
	g.Tap(drowse.MouseRight)
	calls.want(t, "")
	drag := func(to ...geom.Vec) {
		g.Press(drowse.MouseLeft)
		for _, p := range to {
			g.MoveMouse(p)
		}
		g.Release(drowse.MouseLeft)
		g.AssertAsleep()
	}
	drag(geom.V(52, 50), geom.V(56, 50))
	calls.want(t, "press start drag release end click") // a shaky click
	drag(geom.V(150, 50))
	calls.want(t, "press leave start drag release end")
	drag(geom.V(50, 50))
	calls.want(t, "enter") // the press began elsewhere
	s.OnDrag(s.Move)
	drag(geom.V(53, 50), geom.V(55, 50))
	calls.want(t, "press start drag release end")
	equal(t, "position", s.Pos(), geom.V(55, 50))
	g.Press(drowse.MouseLeft)
	g.SetFocused(false)
	g.AssertAsleep()
	calls.want(t, "press leave release")
}

func TestADragFollowsThePointerThroughAnyTransform(t *testing.T) {
	g := start(t)
	group := g.layer.NewGroup()
	group.SetPos(geom.V(100, 50))
	group.SetRotation(1)
	group.SetScale(geom.V(2, 0.5))
	g.app.Camera().SetZoom(1.5)
	a, b := box(group, 10, red, 0, 0), box(g.layer, 10, red, 60, 50)
	a.OnDrag(a.Move)
	b.OnDrag(b.Move)
	g.Touch(1, geom.V(100, 50))
	g.Touch(2, geom.V(40, 50))
	g.Touch(1, geom.V(130, 70))
	g.Touch(2, geom.V(10, 20))
	g.Step()
	near(t, "the first", a.ToScreen(geom.Vec{}), geom.V(130, 70))
	near(t, "the second", b.ToScreen(geom.Vec{}), geom.V(10, 20))
}

func TestTheTopmostHandlerTakesAPress(t *testing.T) {
	g := start(t)
	var calls journal
	box(g.layer, 40, red, 50, 50).OnClick(calls.note("under"))
	menu := g.app.NewScene()
	group := menu.NewLayer().NewGroup()
	box(group, 10, green, 50, 50)
	top := group.OnClick(calls.note("group"))
	box(menu.NewLayer(), 99, blue, 50, 50) // it has no handler
	g.app.OnUpdate(func(t drowse.Tick) {
		if t.Input.AnyPressed() || t.Input.Pressed(drowse.MouseLeft) {
			calls.add("world")
		}
	})
	for _, x := range []int{50, 60, 150} {
		g.Click(geom.V(x, 50))
	}
	calls.want(t, "group under world")
	menu.SetPaused(true)
	g.Click(geom.V(50, 50))
	menu.SetPaused(false)
	top.Stop()
	g.Click(geom.V(50, 50))
	calls.want(t, "under under")
	menu.SetModal(true)
	g.Click(geom.V(50, 50))
	calls.want(t, "")
}

func TestSpritesEnterAndLeaveAStillMouse(t *testing.T) {
	g := start(t)
	var calls journal
	g.MoveMouse(geom.V(50, 50))
	g.AssertAsleep()
	s := box(g.layer, 10, red, 50, 50)
	s.OnHover(func(over bool) { calls.add(over) })
	g.AssertAsleep()
	g.app.Camera().SetPos(geom.Vec{})
	g.AssertAsleep()
	s.SetPos(geom.V(-50, 0))
	g.AssertAsleep()
	g.app.NewScene().SetModal(true)
	g.AssertAsleep()
	calls.want(t, "true false true false")
}

func TestAPauseEndsADrag(t *testing.T) {
	g := start(t)
	s := box(g.layer, 10, red, 50, 50)
	s.OnDrag(s.Move)
	g.Touch(1, geom.V(50, 50))
	g.Step()
	g.app.SetPaused(true)
	g.Touch(1, geom.V(90, 50))
	g.Lift(1)
	g.AssertAsleep()
	equal(t, "position", s.Pos(), geom.V(50, 50))
}

func TestAHandlerMayRemoveItsSpriteAtAnyGesture(t *testing.T) {
	for last := drowse.GestureEnter; last <= drowse.GestureDragEnd; last++ {
		g := start(t)
		s := box(g.layer, 20, red, 50, 50)
		s.OnPointer(func(e drowse.PointerEvent) {
			if e.Gesture == last {
				g.layer.Remove()
				box(g.app.NewLayer(), 20, green, 50, 50).OnClick(func() {})
			}
		})
		s.OnPointer(func(drowse.PointerEvent) { s.Pos() }) // it would panic
		g.Touch(1, geom.V(50, 50))
		g.Touch(1, geom.V(59, 57))
		g.Lift(1)
		g.AssertAsleep()
		g.wantPixel(50, 50, green)
	}
}

func TestAnAxisIgnoresOtherKeys(t *testing.T) {
	g := start(t)
	var axis journal
	g.app.OnUpdate(func(t drowse.Tick) { axis.add(t.Input.Axis(drowse.KeyLeft, drowse.KeyRight)) })
	for _, key := range []drowse.Key{drowse.KeyUp, drowse.KeyLeft, drowse.KeyRight} {
		g.Press(key)
		g.Step()
	}
	g.Release(drowse.KeyLeft)
	g.Step()
	axis.want(t, "0 -1 0 1")
}

func TestASpriteIsDraggedAndDropped(t *testing.T) {
	g := start(t)
	s := box(g.layer, 10, red, 50, 50)
	s.OnDrag(s.Move)
	g.Drag(geom.V(52, 50), geom.V(152, 20))
	g.AssertAsleep()
	equal(t, "position", s.Pos(), geom.V(150, 20))
}
