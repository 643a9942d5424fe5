//go:build !js

package browsertest

import (
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// KeyDown presses the key at a physical position, such as "ArrowRight" or "KeyW".
func (p *Page) KeyDown(code string) {
	p.t.Helper()
	Call(p, input.DispatchKeyEvent, keyEvent(input.DispatchKeyEventTypeKeyDown, code))
}

// KeyUp releases a key.
func (p *Page) KeyUp(code string) {
	p.t.Helper()
	Call(p, input.DispatchKeyEvent, keyEvent(input.DispatchKeyEventTypeKeyUp, code))
}

// Press presses and releases a key.
func (p *Page) Press(code string) {
	p.t.Helper()
	p.KeyDown(code)
	p.KeyUp(code)
}

// Hold keeps a key down until the page has drawn so many frames.
func (p *Page) Hold(code string, frames int) {
	p.t.Helper()
	p.WaitFrames(frames, func() { p.KeyDown(code) })
	p.KeyUp(code)
}

// keyEvent fills in what a US keyboard sends, so that the browser's own actions,
// such as typing and scrolling, happen too.
func keyEvent(kind input.DispatchKeyEventType, code string) input.DispatchKeyEventParams {
	event := input.DispatchKeyEventParams{Type: kind, Code: code, Key: strings.TrimSuffix(strings.TrimSuffix(code, "Left"), "Right")}
	for _, key := range kb.Keys {
		if key.Code == code && !key.Shift {
			event.Key, event.WindowsVirtualKeyCode = key.Key, key.Windows
			if key.Print && kind == input.DispatchKeyEventTypeKeyDown {
				event.Text = key.Text
			}
		}
	}
	return event
}

// MouseMove moves the mouse to a point of the viewport, in CSS pixels.
func (p *Page) MouseMove(x, y float64) {
	p.t.Helper()
	p.mouse(input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseMoved, X: x, Y: y})
}

// MouseDown presses the left button.
func (p *Page) MouseDown(x, y float64) {
	p.t.Helper()
	p.buttons = 1
	p.mouse(input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMousePressed, X: x, Y: y, ClickCount: 1})
}

// MouseUp releases the left button.
func (p *Page) MouseUp(x, y float64) {
	p.t.Helper()
	p.buttons = 0
	p.mouse(input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseReleased, X: x, Y: y, ClickCount: 1})
}

// Click moves the mouse, then presses and releases the left button.
func (p *Page) Click(x, y float64) {
	p.t.Helper()
	p.MouseMove(x, y)
	p.MouseDown(x, y)
	p.MouseUp(x, y)
}

// Wheel turns the wheel by dx and dy pixels with the mouse at x, y.
func (p *Page) Wheel(x, y, dx, dy float64) {
	p.t.Helper()
	p.WaitPainted()
	// The browser wants both deltas, and the library's own parameters leave out a zero.
	command := cdp.Command[map[string]any, cdp.Empty]{Method: input.CommandDispatchMouseEvent}
	Call(p, command, map[string]any{"type": "mouseWheel", "x": x, "y": y, "deltaX": dx, "deltaY": dy, "buttons": p.buttons})
}

func (p *Page) mouse(event input.DispatchMouseEventParams) {
	p.t.Helper()
	event.Buttons = p.buttons
	if event.ClickCount > 0 || p.buttons != 0 {
		event.Button = input.MouseButtonLeft
	}
	Call(p, input.DispatchMouseEvent, event)
}

// Finger is one touch point, in CSS pixels.
type Finger struct {
	ID   int
	X, Y float64
}

// TouchStart puts fingers on the screen. Like TouchMove, it takes all that are down.
func (p *Page) TouchStart(fingers ...Finger) {
	p.t.Helper()
	p.touchEvent(input.DispatchTouchEventTypeTouchStart, fingers)
}

// TouchMove moves the fingers that are down.
func (p *Page) TouchMove(fingers ...Finger) {
	p.t.Helper()
	p.touchEvent(input.DispatchTouchEventTypeTouchMove, fingers)
}

// TouchEnd lifts the given fingers, or all when none is given.
func (p *Page) TouchEnd(fingers ...Finger) {
	p.t.Helper()
	p.touchEvent(input.DispatchTouchEventTypeTouchEnd, fingers)
}

func (p *Page) touchEvent(kind input.DispatchTouchEventType, fingers []Finger) {
	p.t.Helper()
	points := []*input.TouchPoint{}
	for _, f := range fingers {
		points = append(points, &input.TouchPoint{X: f.X, Y: f.Y, ID: new(float64(f.ID))})
	}
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}
