//go:build !js

package overlay

import (
	"time"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

// Windowed reports whether the host leaves it to the game to draw what a page would.
func (o *Overlay) Windowed() bool {
	_, ok := o.page.(device.Windowed)
	return ok
}

// SetTextBox is for a Windowed overlay. Package device describes it.
func (e *Element) SetTextBox(box device.TextBox) {
	e.overlay.page.(device.Windowed).SetTextBox(e.id, box)
}

// View is for a Windowed overlay. It first sends a text that the game has set, so that the same frame shows it.
func (e *Element) View(now time.Duration) *device.TextView {
	if e.onPage() && e.Text != e.sent.Text {
		e.sent.Text = e.Text
		e.overlay.page.SetText(e.id, e.Text)
	}
	return e.overlay.page.(device.Windowed).View(e.id, now)
}
