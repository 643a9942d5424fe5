package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/text"
)

// linkedLabels is the labels of an app whose links are controls.
type linkedLabels map[*text.Label]bool

// MakeLinksFocusable makes each link of a label a control, now and whenever its spans change. The focus and screen
// readers then reach the links, and the mouse shows a hand over them. Activating one calls the label's OnLinkClick
// callbacks, and focusing one its OnLinkHover callbacks. A second call does nothing.
func MakeLinksFocusable(label *text.Label) {
	linked := *ext.PerApp(label.Scene().App(), func() *linkedLabels { return &linkedLabels{} })
	if linked[label] {
		return
	}
	linked[label] = true
	label.OnRemove(func() { delete(linked, label) })
	var controls []Control
	update := func() {
		for i, link := range label.Links() {
			if i == len(controls) || controls[i].Node != link.Node { // a label drops only its last links
				controls = append(controls[:i], newLinkControl(link))
			}
			if name := link.Text(); name != controls[i].c.Name {
				controls[i].SetName(name)
			}
		}
	}
	label.OnLinksChange(update)
	update()
}

func newLinkControl(link *text.Link) Control {
	// The label reports a pointer's click itself, so the control must not. Handlers run in the order of their making.
	byPointer := false
	link.OnPointer(func(drowse.PointerEvent) { byPointer = true })
	c := newControl(link.Node, link.Node, device.Traits{Role: device.Link, Outlined: true}, func() {
		if !byPointer {
			link.Activate()
		}
	})
	link.OnPointer(func(drowse.PointerEvent) { byPointer = false })
	c.OnState(func(s State) { link.SetFocused(s.Focused) })
	return c
}
