package overlay

import "github.com/drowse-engine/drowse/internal/web/ui"

// InBrowser reports whether a focused text box is drawn by the page.
const InBrowser = true

type browser struct{ ui.DOM }

func newPage(o *Overlay) Page {
	return browser{ui.Connect(func(event, id int, text string) { o.Post(Event(event), id, text) })}
}

func (b browser) Insert(id, after int, role Role) { b.DOM.Insert(id, after, string(role)) }

func (b browser) Place(id int, place Place) { b.DOM.Place(id, place.Rect, place.Scale) }

func (b browser) Describe(id int, t *Traits) {
	b.DOM.Describe(id, map[string]any{
		"name": t.Name, "disabled": t.Disabled, "outlined": t.Outlined, "editing": t.Editing,
		"placeholder": t.Placeholder, "inputMode": t.InputMode, "maxLength": t.MaxLength, "secret": t.Secret,
		"family": t.Family, "fontSize": t.FontSize, "padding": t.Padding,
		"color": uint32(t.Color<<8 | ^t.Color>>24),
	})
}
