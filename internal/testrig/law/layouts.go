package law

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

var layoutTheme = Theme{
	Name: "layouts", Size: small,
	setup: "box,box,scroll view,list,fill a box,fill a box,fill a box,fill a box,fill a box,fill a box",
	often: "box,fill a box,fill a box,fill a box,box layout,box item,scroll view,list,list count,scroll a view,label text,label style,control value," +
		"Node.SetVisible,Node.Remove,Node.Raise,Node.SetScale,Node.Move,Scene.Pick",
	steady: "scroll a view,label text",
}

// layouts is the boxes and scrollers. Other changes reach what is in them as widgets.
type layouts struct {
	boxes   []ui.Box
	scrolls []ui.Scroll
	lists   []ui.List
}

func (w *World) layoutChanges() map[string]func() {
	return map[string]func(){
		"box": widget(w, &w.boxes, func(g drowse.Group) ui.Box { return w.newBox(g) }),
		"scroll view": widget(w, &w.scrolls, func(g drowse.Group) ui.Scroll {
			layout := w.layout()
			layout.Size = w.vec(20, 90)
			s := ui.NewScroll(g, "", ui.ScrollOptions{Layout: layout, Axes: drowse.Axes(w.IntN(4))})
			w.boxes = append(w.boxes, w.newBox(s))
			return s
		}),
		"list": widget(w, &w.lists, func(g drowse.Group) ui.List {
			layout, style := w.layout(), w.style()
			layout.Size = w.vec(20, 90)
			return ui.NewList(g, "", 1000, func(row ui.Box) func(int) {
				label := text.New(row, "", style)
				return func(i int) { label.SetText("the lazy dog"[:i*5%12]) }
			}, ui.ListOptions{Layout: layout, Row: w.layout()})
		}),
		"list count": edit(w, &w.lists, func(l ui.List) { l.SetCount(pick(w, []int{0, 2, 30, 1000})) }),
		"scroll a view": func() {
			alive(w, &w.lists, func(l ui.List) { l.ScrollTo(w.IntN(30)) })
			alive(w, &w.scrolls, func(s ui.Scroll) { s.SetOffset(s.Offset().Add(w.vec(-9, 12))) })
		},
		"fill a box": edit(w, &w.boxes, w.fillBox),
		"box layout": edit(w, &w.boxes, func(b ui.Box) { b.SetLayout(w.layout()) }),
		"box item": edit(w, &w.boxes, func(b ui.Box) {
			if children := b.Children(); len(children) > 0 {
				ui.SetItem(pick(w, children), ui.Item{Grow: float32(w.IntN(2)), AlignX: ui.Align(w.IntN(5)), Free: w.IntN(6) == 0})
			}
		}),
	}
}

func (w *World) layout() ui.Layout {
	return ui.Layout{
		Padding: ui.Pad(float32(w.IntN(4))), Gap: float32(w.IntN(4)), AlignX: ui.Align(w.IntN(6)), AlignY: ui.Align(w.IntN(6)),
		Wrap: w.flip(), Overlap: w.flip(), Columns: 2, MaxSize: geom.V(w.number(30, 150), 0), Panel: w.IntN(3) == 0, Theme: &ui.Theme{TextSize: 10},
	}
}

func (w *World) newBox(parent drowse.Parent) ui.Box {
	return pick(w, []func(drowse.Parent, ui.Layout) ui.Box{ui.NewColumn, ui.NewRow, ui.NewGrid, ui.NewStack})(parent, w.layout())
}

func (w *World) fillBox(b ui.Box) {
	var made drowse.AnyNode
	switch w.IntN(5) {
	case 0:
		w.boxes = append(w.boxes, w.newBox(b))
		made = w.boxes[len(w.boxes)-1]
	case 1:
		w.controls = append(w.controls, w.newControl(b.Group))
		made = w.controls[len(w.controls)-1]
	case 2:
		made = b.NewSprite(pick(w, w.dots))
	default:
		w.labels = append(w.labels, text.New(b, w.words(), w.style()))
		made = w.labels[len(w.labels)-1]
	}
	w.widgets = append(w.widgets, made.AsNode())
}
