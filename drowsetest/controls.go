package drowsetest

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest/internal/fake"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Control is a control of package ui, as a screen reader sees it.
type Control struct {
	// Role is "button", "textbox" or "progressbar".
	Role, Name string
	// Text is the content of a text field, and Percent the value of a progress bar.
	Text              string
	Percent           int
	Disabled, Focused bool
	// Rect is the control's area on the screen, accurate to a CSS pixel.
	Rect geom.Rect
}

// Controls returns the controls that the user can reach, in Tab order. Like the other methods for
// controls, it first runs a tick if input or a change is pending.
func (g *Game) Controls() []Control {
	g.t.Helper()
	g.updateControls()
	var all []Control
	for _, e := range g.devices.Controls.Elements {
		all = append(all, Control{
			Role: string(e.Role), Name: e.Name, Text: e.Text, Percent: e.Percent,
			Disabled: e.Disabled, Focused: e == g.devices.Controls.Focused,
			Rect: geom.Rect{Min: g.engine.FromElement(e.Rect.Min), Max: g.engine.FromElement(e.Rect.Max)},
		})
	}
	return all
}

// Tab moves the keyboard focus to the next control and returns its name. After the last control,
// the focus returns to the game, and the name is "".
func (g *Game) Tab() string {
	g.t.Helper()
	return g.tab(1)
}

// ShiftTab is Tab in the other direction.
func (g *Game) ShiftTab() string {
	g.t.Helper()
	return g.tab(-1)
}

func (g *Game) tab(direction int) (name string) {
	g.t.Helper()
	stops := append(g.tabStops(), nil)
	at := slices.Index(stops, g.devices.Controls.Focused)
	id := 0
	if next := stops[(at+direction+len(stops))%len(stops)]; next != nil {
		id, name = next.ID, next.Name
	}
	g.devices.Controls.Focus(id)
	g.updateControls()
	return name
}

// Activate presses the first button with the given name, as a screen reader does, or focuses the
// text field with that name. It fails the test if no such control is enabled and reachable.
func (g *Game) Activate(name string) {
	g.t.Helper()
	var names []string
	for _, e := range g.tabStops() {
		if e.Disabled {
			continue
		}
		names = append(names, e.Name)
		if e.Name != name {
			continue
		}
		if e.Role == device.Textbox {
			g.devices.Controls.Focus(e.ID)
		} else {
			g.devices.Controls.Activate(e)
		}
		g.updateControls()
		return
	}
	g.t.Fatalf("no control named %q is enabled and within reach; those that are: %q", name, names)
}

// Type adds text to the end of the focused text field, or else passes it to keyboard.OnType. It fails the
// test if neither takes it. Tap KeyBackspace to delete, KeyEnter to submit and KeyEscape to leave a field.
func (g *Game) Type(text string) {
	g.t.Helper()
	g.updateControls()
	e := g.devices.Controls.Focused
	if e == nil || e.Role != device.Textbox || e.Disabled {
		if !g.devices.Keyboard.Type(text) {
			g.t.Fatalf("cannot type %q: no text field has the keyboard; use Activate, Tab or Click first", text)
		}
		g.updateControls()
		return
	}
	g.devices.Controls.Edit(e, e.Text+text)
	g.updateControls()
}

// tabStops includes a disabled control that still has the focus, since Tab continues from there.
func (g *Game) tabStops() []*fake.Element {
	g.t.Helper()
	g.updateControls()
	controls := &g.devices.Controls
	return slices.DeleteFunc(slices.Clone(controls.Elements), func(e *fake.Element) bool { return !e.TakesFocus() && e != controls.Focused })
}

// updateControls runs the pending tick, and then the ticks that deliver focus changes.
func (g *Game) updateControls() {
	g.t.Helper()
	controls := &g.devices.Controls
	for tries, waiting := 0, g.pending(); waiting && tries < 8; tries++ {
		controls.FocusMoved = false
		g.tickSoon()
		waiting = controls.FocusMoved
	}
}

// controlConsumes handles an event as a page with a focused control would, and reports whether the
// event is kept from the game.
func (g *Game) controlConsumes(event platform.Event) bool {
	// The test may just have removed the control or set its text. The page learns that in a tick.
	if g.devices.Controls.Focused != nil && g.engine.PendingWork() {
		g.tickSoon()
	}
	e := g.devices.Controls.Focused
	if e == nil {
		return false
	}
	controls, typing := &g.devices.Controls, e.Role == device.Textbox && !e.Disabled
	if event.Kind == platform.PointerDown && (!typing || !e.Rect.Contains(event.Pos)) {
		controls.Focus(0)
	}
	if event.Kind != platform.KeyDown || e.Disabled {
		return false
	}
	switch key := drowse.Key(event.Name); {
	case key == drowse.KeyEnter, key == drowse.KeySpace && !typing:
		controls.Activate(e)
	case !typing:
		return false
	case key == drowse.KeyEscape:
		controls.Focus(0)
	case key == drowse.KeyBackspace && e.Text != "":
		letters := []rune(e.Text)
		controls.Edit(e, string(letters[:len(letters)-1]))
	}
	g.eventPending = true
	return true
}
