package fake

import (
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
)

// Controls is a device.Controls that holds its elements as a page would. Like a browser, it takes
// the focus away from an element that is removed.
type Controls struct {
	safeArea

	// Elements are in Tab order.
	Elements []*Element
	// Focused is the element that has the keyboard focus, or nil.
	Focused *Element
	// FocusMoved is set when the game is sent a focus change.
	FocusMoved bool
	// ControlHeld is whether a Control key is down.
	ControlHeld bool
	// Announced is all that a screen reader was told to say.
	Announced []string

	deliver func(event device.ControlEvent, id int, text string)
	writes  int
}

// Element is what the page knows of one control.
type Element struct {
	device.Traits
	ID      int
	Rect    geom.Rect
	Text    string
	Percent int
}

// Writes counts the changes that a browser would have had to make.
func (c *Controls) Writes() int { return c.writes }

// Activate clicks a button, or presses Enter in a text box.
func (c *Controls) Activate(e *Element) { c.deliver(device.Activated, e.ID, "") }

// Edit replaces the text of a text box, as typing does.
func (c *Controls) Edit(e *Element, text string) {
	e.Text = e.Fit(text)
	c.deliver(device.Edited, e.ID, e.Text)
}

// SetValue moves a slider or chooses a tab, as a screen reader does.
func (c *Controls) SetValue(e *Element, value float32) {
	if e.Role == device.Slider {
		e.Value = value
	}
	c.deliver(device.Edited, e.ID, strconv.FormatFloat(float64(value), 'g', -1, 32))
}

// Step presses a key that a slider or a tab list keeps from the game.
func (c *Controls) Step(e *Element, key string) { c.deliver(device.Stepped, e.ID, key) }

func (c *Controls) index(id int) int {
	return slices.IndexFunc(c.Elements, func(e *Element) bool { return e.ID == id })
}

// write counts a change to an element, and returns the element.
func (c *Controls) write(id int) *Element {
	c.writes++
	return c.Elements[c.index(id)]
}

// Listen implements device.Controls.
func (c *Controls) Listen(deliver func(device.ControlEvent, int, string)) { c.deliver = deliver }

// DrawsText implements device.Controls. The canvas is all that a test can see.
func (*Controls) DrawsText() bool { return false }

// Insert implements device.Controls.
func (c *Controls) Insert(id, after int, traits *device.Traits) {
	c.writes++
	c.Elements = slices.Insert(c.Elements, c.index(after)+1, &Element{ID: id, Traits: *traits})
}

// Remove implements device.Controls.
func (c *Controls) Remove(id int) {
	if c.write(id) == c.Focused {
		c.Focus(0)
	}
	at := c.index(id)
	c.Elements = slices.Delete(c.Elements, at, at+1)
}

// Describe implements device.Controls.
func (c *Controls) Describe(id int, traits *device.Traits) { c.write(id).Traits = *traits }

// Place implements device.Controls.
func (c *Controls) Place(id int, place device.Place) { c.write(id).Rect = place.Rect }

// SetText implements device.Controls.
func (c *Controls) SetText(id int, text string) { c.write(id).Text = text }

// SetPercent implements device.Controls.
func (c *Controls) SetPercent(id, percent int) { c.write(id).Percent = percent }

// SetHand implements device.Controls.
func (c *Controls) SetHand(bool) { c.writes++ }

// Announce implements device.Controls.
func (c *Controls) Announce(text string) {
	c.writes++
	c.Announced = append(c.Announced, text)
}

// Focus implements device.Controls.
func (c *Controls) Focus(id int) {
	var to *Element
	if id != 0 {
		to = c.Elements[c.index(id)]
	}
	if c.Focused != to {
		c.Focused, c.FocusMoved = to, true
		c.deliver(device.Focused, id, "")
	}
}
