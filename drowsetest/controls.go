package drowsetest

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/overlay"
)

// Control is what a screen reader is told of a control of package ui.
type Control struct {
	// Role is "button", "textbox" or "progressbar".
	Role, Name string
	// Text is a text field's, and Percent a progress bar's.
	Text              string
	Percent           int
	Disabled, Focused bool
	// Rect is where it lies on the screen, to a CSS pixel.
	Rect geom.Rect
}

// Controls returns the controls that are within reach, in the order of Tab. Like the other
// methods for controls, it first runs the tick that input or a change is waiting for.
func (g *Game) Controls() []Control {
	g.t.Helper()
	g.updateControls()
	var all []Control
	for _, e := range g.overlay().Elements() {
		all = append(all, Control{
			Role: string(e.Role), Name: e.Name, Text: e.Text, Percent: e.Percent,
			Disabled: e.Disabled, Focused: e == g.focusedControl(),
			Rect: geom.Rect{Min: g.engine.FromElement(e.Rect().Min), Max: g.engine.FromElement(e.Rect().Max)},
		})
	}
	return all
}

// Tab moves the keyboard to the next control and returns its name. After the last it
// goes back to the game, and the name is "".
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
	at := slices.Index(stops, g.focusedControl())
	id := 0
	if next := stops[(at+direction+len(stops))%len(stops)]; next != nil {
		id, name = next.ID(), next.Name
	}
	g.overlay().Page().Focus(id)
	g.updateControls()
	return name
}

// Activate presses the first button with a name, as a screen reader does, or gives the
// keyboard to a text field. It fails the test if no such control is enabled and within reach.
func (g *Game) Activate(name string) {
	g.t.Helper()
	var names []string
	for _, e := range g.tabStops() {
		if names = append(names, e.Name); e.Name != name {
			continue
		}
		if o := g.overlay(); e.Role == overlay.Textbox {
			o.Page().Focus(e.ID())
		} else {
			o.Post(overlay.Activated, e.ID(), "")
		}
		g.updateControls()
		return
	}
	g.t.Fatalf("no control named %q is enabled and within reach; those that are: %q", name, names)
}

// Type adds text to the end of the text field that has the keyboard, and fails the test if
// none has. Tap KeyBackspace to delete, KeyEnter to submit and KeyEscape to leave.
func (g *Game) Type(text string) {
	g.t.Helper()
	g.updateControls()
	e := g.focusedControl()
	if e == nil || e.Role != overlay.Textbox {
		g.t.Fatalf("cannot type %q: no text field has the keyboard; use Activate, Tab or Click first", text)
		return
	}
	g.overlay().Post(overlay.Edited, e.ID(), e.Text+text)
	g.updateControls()
}

func (g *Game) overlay() *overlay.Overlay { return overlay.Of(g.engine, overlay.NewFake) }

func (g *Game) tabStops() []*overlay.Element {
	g.t.Helper()
	g.updateControls()
	return slices.DeleteFunc(g.overlay().Elements(), func(e *overlay.Element) bool { return !e.Focusable() })
}

// updateControls runs the waiting tick, and then those that hear of a move of the focus.
func (g *Game) updateControls() {
	g.t.Helper()
	o := g.overlay()
	waiting := g.nudged || g.host.Woken() || g.engine.Store.Touched() || o.Stale()
	for tries := 0; waiting && tries < 8; tries++ {
		g.nudged = true
		g.now, _ = g.due()
		g.tick()
		waiting = o.Current() != g.focusedControl()
	}
}

// focusedControl returns the element that the page gives the keys to, or nil.
func (g *Game) focusedControl() *overlay.Element {
	o := g.overlay()
	if page, ok := o.Page().(*overlay.Fake); ok && page.Focused() != 0 {
		for _, e := range o.Elements() {
			if e.ID() == page.Focused() {
				return e
			}
		}
	}
	return nil
}

// controlTakes does to an event what a page with a focused control would, and reports
// whether the game is to miss it.
func (g *Game) controlTakes(event core.Event) bool {
	e := g.focusedControl()
	if e == nil {
		return false
	}
	o, typing := g.overlay(), e.Role == overlay.Textbox
	if event.Kind == core.PointerDown && (!typing || !e.Rect().Contains(event.Pos)) {
		o.Page().Focus(0)
	}
	if event.Kind != core.KeyDown {
		return false
	}
	switch key := drowse.Key(event.Name); {
	case key == drowse.KeyEnter, key == drowse.KeySpace && !typing:
		o.Post(overlay.Activated, e.ID(), "")
	case !typing:
		return false
	case key == drowse.KeyEscape:
		o.Page().Focus(0)
	case key == drowse.KeyBackspace && e.Text != "":
		letters := []rune(e.Text)
		o.Post(overlay.Edited, e.ID(), string(letters[:len(letters)-1]))
	}
	g.nudged = true
	return true
}
