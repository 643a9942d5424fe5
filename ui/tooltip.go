package ui

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui/internal/overlay"
)

// TooltipOptions adjust a tooltip. The zero value gives the defaults.
type TooltipOptions struct {
	// Build fills the tooltip's column each time that it opens, in place of the text. If it adds nothing, nothing shows.
	Build func(column Box)
	// Theme is nil for the default.
	Theme *Theme
}

// Tooltip is a note that opens beside a node once the mouse has rested on it, a finger has held it, or it has
// had the focus for a moment. It has no nodes while it is closed, and ends with its node.
type Tooltip struct{ t *tooltip }

type tooltip struct {
	target  drowse.Node
	text    string
	options TooltipOptions

	hovering      int
	focused       bool
	timer, follow *drowse.Task
	box           Box
}

const tooltipDelay = 450 * time.Millisecond

type tooltips map[drowse.Node]*tooltip

func tooltipsOf(app *drowse.App) tooltips {
	return *ext.PerApp(app, func() *tooltips {
		all := tooltips{}
		overlay.Of(app).Attend = all.attend
		return &all
	})
}

// attend tells the tooltip of a node, or of the nearest group around it that has one.
func (all tooltips) attend(node drowse.Node, by overlay.Attention, came bool) {
	for ; node.Alive(); node = node.Parent().Node {
		if t := all[node]; t != nil {
			t.attend(by, came)
			return
		}
	}
}

// NewTooltip gives a node a tooltip, in place of any that it had. The tooltip also serves the controls in
// the node that have none of their own. A screen reader says the text after the name of each that exists now,
// and the focus stops at those even while they are disabled, so that keys and gamepads can learn why.
func NewTooltip(target drowse.AnyNode, s string, options TooltipOptions) Tooltip {
	node := target.AsNode()
	all := tooltipsOf(node.Scene().App())
	t := all[node]
	if t == nil {
		t = &tooltip{target: node}
		all[node] = t
		fillForPointers(node)
		navigatorOf(node.Scene())
		node.OnHover(func(over bool) {
			if controlOf(node) == nil { // a control reports for itself
				t.attend(overlay.ByPointer, over)
			}
		})
		node.OnRemove(func() {
			t.close()
			delete(all, node)
		})
	}
	t.close()
	t.options, t.text = options, s
	t.describe(node)
	return Tooltip{t}
}

// SetText changes the text. A tooltip with neither text nor Build does not open.
func (tip Tooltip) SetText(s string) {
	if t := tip.t; t.text != s && t.target.Alive() {
		t.text = s
		t.describe(t.target)
		if t.options.Build == nil {
			tip.Refresh()
		}
	}
}

// describe gives the text to the screen reader's elements for the controls in a node.
func (t *tooltip) describe(node drowse.Node) {
	if c := controlOf(node); c != nil {
		c.Description, c.Explained = t.text, t.text != "" || t.options.Build != nil
		c.Changed()
	} else if layout.IsGroup(node) {
		for _, child := range layout.Children(node) {
			if tooltipsOf(node.Scene().App())[child] == nil {
				t.describe(child)
			}
		}
	}
}

// Refresh builds the tooltip anew if it is open.
func (tip Tooltip) Refresh() { tip.t.refresh() }

func (t *tooltip) node() drowse.Node { return t.target }

// rebuild is for a list's row whose data may have changed. A plain text follows SetText by itself.
func (t *tooltip) rebuild() {
	if t.options.Build != nil {
		t.refresh()
	}
}

func (t *tooltip) refresh() {
	if t.box.Alive() {
		t.box.Clear()
		t.fill()
	}
}

// Open reports whether the tooltip shows.
func (tip Tooltip) Open() bool { return tip.t.box.Alive() && tip.t.box.Visible() }

// attend starts the delay when a pointer or the focus has come. One that has gone may come again within the
// tick, from the node to a control in it, so place does the closing.
func (t *tooltip) attend(by overlay.Attention, came bool) {
	switch {
	case by == overlay.ByFocus:
		n := navigatorOf(t.target.Scene())
		t.focused = came && !isWithin(n.entered, t.target)
		n.entered = drowse.Node{}
	case came:
		t.hovering++
	default:
		t.hovering, t.focused = max(t.hovering-1, 0), false
	}
	if !t.wanted() {
		t.timer.Stop()
	} else if came && !t.timer.Active() && !t.box.Alive() {
		t.timer = ext.After(ext.RealTime(t.target.Scene().App()), loop.Cause{What: "a tooltip's delay"}, tooltipDelay, t.open)
	}
}

func (t *tooltip) wanted() bool { return t.hovering > 0 || t.focused }

func (t *tooltip) open() {
	scene := t.target.Scene()
	n, theme := navigatorOf(scene), themeFor(scene, t.options.Theme)
	if t.text == "" && t.options.Build == nil || n.carrying() || ext.ReachableRect(t.target).Empty() {
		return
	}
	n.closeTooltip()
	n.tooltip = t
	theme.Panel, theme.PanelColor = theme.Tooltip, theme.Surface
	t.box = NewColumn(popupLayer(scene), Layout{Panel: true, Theme: &theme, Padding: PadXY(theme.TextSize*2/3, theme.TextSize/2), Gap: theme.TextSize / 4})
	t.box.SetZ(tooltipDepth)
	t.follow = scene.BeforeDraw(t.place)
	t.fill()
	if in, _ := ext.Input(scene); in.Pointer().ID != 0 && t.hovering > 0 && t.box.Alive() && t.box.Visible() {
		t.target.CancelClick() // the finger asked for the tooltip
	}
}

func (t *tooltip) fill() {
	box := t.box
	if theme := box.Layout().Theme; t.options.Build != nil {
		t.options.Build(box)
	} else if t.text != "" {
		style := theme.style(theme.Text)
		style.Size = length(style.Size * 0.85)
		text.New(box, t.text, style)
	}
	if box.Alive() {
		box.SetVisible(len(box.Children()) > 0)
	}
}

// place keeps the tooltip above its node, or below if it fits better there, and on the screen.
func (t *tooltip) place() {
	layoutsOf(t.target.Scene()).update() // a list may give the target's row other data, which closes the tooltip
	if !t.box.Alive() || !t.wanted() || ext.ReachableRect(t.target).Empty() {
		t.close()
		return
	}
	em := t.box.Layout().Theme.TextSize
	screen := SafeArea(t.target.Scene()).Grow(-length(em / 4))
	SetItem(t.box, Item{MaxSize: geom.Vec{X: min(18*em, screen.Size().X)}})
	size := t.box.Size()
	around := rectOnScreen(t.target).Grow(length(em / 3))
	corner := geom.Vec{X: around.Center().X - size.X/2, Y: around.Min.Y - size.Y}
	if corner.Y < screen.Min.Y && screen.Max.Y-around.Max.Y > around.Min.Y-screen.Min.Y {
		corner.Y = around.Max.Y
	}
	last := screen.Max.Sub(size)
	t.box.SetPos(geom.V(max(min(corner.X, last.X), screen.Min.X), max(min(corner.Y, last.Y), screen.Min.Y)).Round())
}

func (t *tooltip) close() {
	t.timer.Stop()
	t.follow.Stop()
	t.box.Remove()
}
