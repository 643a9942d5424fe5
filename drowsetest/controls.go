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
	// Role is "button", "link", "checkbox", "slider", "tab", "textbox", "progressbar", "region" or "text".
	// A choice is a slider whose Value is the index of its option.
	Role, Name string
	// Text is the content of a text field, or what is read as a slider's value. Percent is the value of a progress bar.
	Text              string
	Percent           int
	Disabled, Focused bool
	// Rect is the control's area on the screen, accurate to a CSS pixel.
	Rect geom.Rect
	// Description is read after the name.
	Description string
	// Value is a slider's value.
	Value float32
	// Checked is true for a checked checkbox, and for the chosen tab.
	Checked bool
}

// Controls returns the controls that the user can reach, in Tab order. Like the other methods for
// controls, it first runs a tick if input or a change is pending.
func (g *Game) Controls() []Control {
	g.t.Helper()
	g.updateControls()
	var all []Control
	for _, e := range g.devices.Controls.Elements {
		c := Control{
			Role: string(e.Role), Name: e.Name, Description: e.Description,
			Text: e.Text + e.ValueText, Percent: e.Percent, Value: e.Value, Checked: e.Checked,
			Disabled: e.Disabled, Focused: e == g.devices.Controls.Focused,
			Rect: geom.Rect{Min: g.engine.FromElement(e.Rect.Min), Max: g.engine.FromElement(e.Rect.Max)},
		}
		if e.Role != device.TabList {
			all = append(all, c)
			continue
		}
		for i, tab := range *e.Tabs {
			chosen := i == int(e.Value)
			all = append(all, Control{
				Role: "tab", Name: tab.Name, Checked: chosen, Disabled: c.Disabled, Focused: c.Focused && chosen,
				Rect: geom.Rect{Min: c.Rect.At(geom.V(tab.From, 0)), Max: c.Rect.At(geom.V(tab.To, 1))},
			})
		}
	}
	return all
}

// Announcements returns all that the game has passed to ui.Announce, oldest first.
func (g *Game) Announcements() []string {
	g.t.Helper()
	g.updateControls()
	return slices.Clone(g.devices.Controls.Announced)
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
	g.updateControls()
	controls, id := &g.devices.Controls, 0
	if next := device.NextStop(controls.Elements, controls.Focused, direction, (*fake.Element).TakesFocus); next != nil {
		id, name = next.ID, next.Name
		if next.Role == device.TabList && len(*next.Tabs) > 0 {
			name = (*next.Tabs)[int(next.Value)].Name
		}
	}
	controls.Focus(id)
	g.updateControls()
	return name
}

// Activate presses the first button, link, checkbox or tab with the given name, as a screen reader
// does, or focuses the text field, slider or region with that name. It fails the test if no such
// control is enabled and reachable.
func (g *Game) Activate(name string) {
	g.t.Helper()
	e, tab := g.usableControl(name)
	switch controls := &g.devices.Controls; {
	case e == nil:
		return
	case tab >= 0:
		controls.SetValue(e, float32(tab))
	case device.IsPressable(e.Role):
		controls.Activate(e)
	default:
		controls.Focus(e.ID)
	}
	g.updateControls()
}

// SetValue moves the slider with the given name, as a screen reader does. For a choice, the value is
// the index of an option. It fails the test if no such control is enabled and reachable.
func (g *Game) SetValue(name string, value float32) {
	g.t.Helper()
	e, _ := g.usableControl(name)
	if e == nil {
		return
	}
	if e.Role != device.Slider {
		g.t.Fatalf("cannot set the value of %q: it is a %s, not a slider or a choice", name, e.Role)
		return
	}
	g.devices.Controls.SetValue(e, value)
	g.updateControls()
}

// usableControl finds a control by its name, or a tab list by that of a tab. Tab is -1 for the former.
func (g *Game) usableControl(name string) (found *fake.Element, tab int) {
	g.t.Helper()
	var names []string
	g.updateControls()
	for _, e := range g.devices.Controls.Elements {
		if e.Disabled || !e.TakesFocus() {
			continue
		}
		if e.Role == device.TabList {
			for i, tab := range *e.Tabs {
				if tab.Name == name {
					return e, i
				}
				names = append(names, tab.Name)
			}
		}
		if e.Name == name {
			return e, -1
		}
		names = append(names, e.Name)
	}
	g.t.Fatalf("no control named %q is enabled and within reach; those that are: %q", name, names)
	return nil, -1
}

// Type adds text to the end of the focused text field, or else passes it to keyboard.OnType. It fails the
// test if neither takes it. Tap KeyBackspace to delete, KeyEnter to submit and KeyEscape to leave a field.
// In a field of several lines, KeyEnter begins a line unless a Control key is down.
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
	if key := drowse.Key(event.Name); key == drowse.KeyControlLeft || key == drowse.KeyControlRight {
		g.devices.Controls.ControlHeld = event.Kind == platform.KeyDown
	}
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
	case device.IsStep(e.Role, event.Name),
		typing && (key == drowse.KeyDown || key == drowse.KeyUp && (!e.Multiline || e.Text == "")): // the caret is at the end
		controls.Step(e, event.Name)
	case !typing && !device.IsPressable(e.Role):
		return false
	case e.Multiline && key == drowse.KeyEnter && !controls.ControlHeld:
		controls.Edit(e, e.Text+"\n")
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
