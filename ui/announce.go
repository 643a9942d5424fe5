package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/ui/internal/overlay"
)

// Announce has a screen reader say a text once it has finished what it is saying. Nothing is drawn,
// and the focus stays where it is. The same text twice is said twice.
func Announce(app *drowse.App, text string) {
	if text != "" {
		overlay.Of(app).Announce(text)
	}
}

// AnyLabel is a node that shows a text, such as a *text.Label.
type AnyLabel interface {
	drowse.AnyNode
	Text() string
}

// MakeReadable lets a screen reader find a label's current text among the controls, for as long as the
// label is in view. Tab skips the label, and a change of its text is not announced.
func MakeReadable(label AnyLabel) {
	node := label.AsNode()
	app := node.Scene().App()
	all := *ext.PerApp(app, func() *readables { return &readables{} })
	if all[node] {
		return
	}
	all[node] = true
	node.OnRemove(func() { delete(all, node) })
	e := &overlay.Element{}
	e.Role = device.Text
	e.Refresh = func() { e.Name = label.Text() }
	overlay.Of(app).Add(node, e)
}

type readables map[drowse.Node]bool
