package ui

import (
	webui "github.com/drowse-engine/drowse/internal/engine/host/web/ui"
	"github.com/drowse-engine/drowse/internal/engine/overlay"
)

// inBrowser reports whether a focused text box is drawn by the page.
const inBrowser = true

type browser struct{ webui.DOM }

func newPage(o *overlay.Overlay) overlay.Page {
	return browser{webui.Connect(func(event, id int, text string) { o.Post(overlay.Event(event), id, text) })}
}

func (b browser) Insert(id, after int, role overlay.Role) { b.DOM.Insert(id, after, string(role)) }

func (b browser) Place(id int, place overlay.Place) { b.DOM.Place(id, place.Rect, place.Scale) }

func (b browser) Describe(id int, t *overlay.Traits) {
	b.DOM.Describe(id, map[string]any{
		"name": t.Name, "disabled": t.Disabled, "outlined": t.Outlined, "editing": t.Editing,
		"placeholder": t.Placeholder, "inputMode": t.InputMode, "maxLength": t.MaxLength, "secret": t.Secret,
		"family": t.Family, "fontSize": t.FontSize, "padding": t.Padding,
		"color": uint32(t.Color<<8 | ^t.Color>>24),
	})
}
