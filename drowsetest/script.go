package drowsetest

import (
	"math"
	"slices"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/backend/soft"
	"github.com/drowse-engine/drowse/internal/engine/input"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

func (g *Game) send(e platform.Event) {
	if !g.devices.PointerLock.Consumes(e) && !g.controlConsumes(e) {
		g.engine.Handle(e)
		g.eventPending = true
		if e.Kind == platform.KeyDown {
			g.typeControl(drowse.Key(e.Name))
		}
	}
}

func (g *Game) key(key drowse.Key, down, pointerKind platform.EventKind) {
	if button := input.MouseButton(string(key)); button >= 0 {
		g.send(platform.Event{Kind: pointerKind, Button: button, Pos: g.mouse})
		return
	}
	g.send(platform.Event{Kind: down, Name: string(key)})
}

// Press holds down a key or a mouse button.
func (g *Game) Press(key drowse.Key) { g.key(key, platform.KeyDown, platform.PointerDown) }

// Release releases a key or a mouse button.
func (g *Game) Release(key drowse.Key) { g.key(key, platform.KeyUp, platform.PointerUp) }

// Hold presses a key, lets d pass, and releases it.
func (g *Game) Hold(key drowse.Key, d time.Duration) {
	g.t.Helper()
	g.Press(key)
	g.Advance(d)
	g.Release(key)
}

// Tap presses and releases a key, and runs the tick that sees it.
func (g *Game) Tap(key drowse.Key) {
	g.t.Helper()
	g.Press(key)
	g.Release(key)
	g.tickSoon()
}

// MoveMouse moves the mouse to a point of the screen. A locked mouse only reports how far that is from the last point.
func (g *Game) MoveMouse(screen geom.Vec) {
	from := g.mouse
	g.mouse = g.engine.ToElement(screen)
	if g.devices.PointerLock.Locked {
		g.send(platform.Event{Kind: platform.MouseMotion, Pos: g.mouse.Sub(from)})
		return
	}
	g.send(platform.Event{Kind: platform.PointerMove, Pos: g.mouse})
}

// Click taps the left button at a point of the screen.
func (g *Game) Click(screen geom.Vec) {
	g.t.Helper()
	g.MoveMouse(screen)
	g.Tap(drowse.MouseLeft)
}

// Drag presses the left button at one point of the screen and releases it at another,
// with a tick for the press, the move and the release.
func (g *Game) Drag(from, to geom.Vec) {
	g.t.Helper()
	g.MoveMouse(from)
	g.Press(drowse.MouseLeft)
	g.tickSoon()
	g.MoveMouse(to)
	g.tickSoon()
	g.Release(drowse.MouseLeft)
	g.tickSoon()
}

// Wheel scrolls by d CSS pixels.
func (g *Game) Wheel(d geom.Vec) { g.send(platform.Event{Kind: platform.Wheel, Pos: d}) }

// Touch puts a finger on a point of the screen, or moves it there. Fingers are numbered from 1.
func (g *Game) Touch(finger int, screen geom.Vec) {
	kind := platform.PointerDown
	if _, down := g.fingers[finger]; down {
		kind = platform.PointerMove
	}
	g.fingers[finger] = g.engine.ToElement(screen)
	g.send(platform.Event{Kind: kind, ID: finger, Pos: g.fingers[finger]})
}

// Lift lifts a finger off the screen.
func (g *Game) Lift(finger int) {
	g.send(platform.Event{Kind: platform.PointerUp, ID: finger, Pos: g.fingers[finger]})
	delete(g.fingers, finger)
}

// Pinch moves the fingers 1 and 2 from one distance apart to another, to the left and right of a point of the
// screen, with a tick for the touch, the move and the lift.
func (g *Game) Pinch(center geom.Vec, from, to float32) {
	g.t.Helper()
	for _, gap := range []float32{from, to} {
		g.Touch(1, center.Sub(geom.V(gap/2, 0)))
		g.Touch(2, center.Add(geom.V(gap/2, 0)))
		g.tickSoon()
	}
	g.Lift(1)
	g.Lift(2)
	g.tickSoon()
}

// PinchTrackpad pinches a trackpad where the mouse is. A scale of 2 doubles the distance between the fingers.
func (g *Game) PinchTrackpad(scale float32) {
	g.send(platform.Event{Kind: platform.Pinch, Pos: geom.V(0, math.Log(float64(scale)))})
}

// SetPointerLockDenied makes the browser refuse to lock the mouse, as it does in a sandboxed frame.
func (g *Game) SetPointerLockDenied(denied bool) { g.devices.PointerLock.Denied = denied }

// Send sends the game a message, as the page's game.send does.
func (g *Game) Send(name, data string) {
	g.send(platform.Event{Kind: platform.Message, Name: name, Data: data})
}

// Received returns the data of the messages with the given name that the game has sent, oldest first.
func (g *Game) Received(name string) []string { return slices.Clone(g.page.Received[name]) }

// Resize changes the canvas's size in CSS pixels, and the pixel ratio.
func (g *Game) Resize(size geom.Vec, pixelRatio float32) {
	g.send(platform.Event{Kind: platform.Resize, Pos: size.Scale(pixelRatio).Round(), Ratio: pixelRatio})
}

func (g *Game) setState(flag platform.State, on bool) {
	g.state &^= flag
	if on {
		g.state |= flag
	}
	g.send(platform.Event{Kind: platform.StateChange, State: g.state})
}

// SetHidden hides or shows the tab.
func (g *Game) SetHidden(hidden bool) { g.setState(platform.Hidden, hidden) }

// SetFocused gives the window the keyboard focus, or takes it away.
func (g *Game) SetFocused(focused bool) { g.setState(platform.Unfocused, !focused) }

// SetOnBattery unplugs the device, or plugs it in.
func (g *Game) SetOnBattery(on bool) { g.setState(platform.OnBattery, on) }

// SetReducedMotion sets the user's preference for reduced motion.
func (g *Game) SetReducedMotion(on bool) { g.setState(platform.ReducedMotion, on) }

// SetTouchScreen sets whether the device is mainly used by touch. [Game.Touch] works either way.
func (g *Game) SetTouchScreen(on bool) { g.setState(platform.TouchScreen, on) }

// LoseContext throws away all that the GPU holds, as a browser may at any time.
func (g *Game) LoseContext() {
	g.host.Renderer = soft.Renderer{}
	g.send(platform.Event{Kind: platform.ContextRestored})
}
