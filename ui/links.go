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
				controls[i].c.step = func(dx, _ int) bool {
					next := linkBeside(label.Links(), i, dx)
					if next >= 0 {
						navigatorOf(label.Scene()).focus(controls[next].c)
					}
					return next >= 0
				}
			}
			if name := link.Text(); name != controls[i].c.Name {
				controls[i].SetName(name)
			}
		}
	}
	label.OnLinksChange(update)
	update()
}

// linkBeside returns the index of the link that is left or right of link i on a line that they share, or -1. It is only
// for links that wrap. Their bounds enclose their neighbors, so no direction leads from one's bounds to the other's.
func linkBeside(links []*text.Link, i, dx int) int {
	for _, j := range [...]int{i - 1, i + 1} {
		if j < 0 || j >= len(links) || links[j].Bounds().Empty() { // a typewriter has not come to it, or it is cut off
			continue
		}
		earlier, later := links[min(i, j)].Rects(), links[max(i, j)].Rects()
		if len(earlier) == 0 || len(later) == 0 || len(earlier)+len(later) == 2 {
			continue
		}
		end, start := earlier[len(earlier)-1], later[0]
		if end.Min.Y == start.Min.Y && (start.Min.X-end.Min.X)*float32((j-i)*dx) > 0 {
			return j
		}
	}
	return -1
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
