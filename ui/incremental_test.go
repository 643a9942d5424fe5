package ui_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
	"pgregory.net/rapid"
)

// plan describes one node of a layout, so that the layout can be built again from nothing.
type plan struct {
	kind     int
	layout   ui.Layout
	item     ui.Item
	words    int
	hidden   bool
	parent   *plan
	children []*plan

	node   drowse.Node
	holder drowse.Parent
	box    ui.Box
	set    func(words int)
}

const boxKinds, scrollKind, planKinds = 4, 4, 9

func (p *plan) build(parent drowse.Parent) {
	phrase := func(n int) string { return strings.Repeat("word ", n) + "end" }
	p.set = func(int) {}
	switch p.kind {
	case 0, 1, 2, 3:
		p.box = [...]func(drowse.Parent, ui.Layout) ui.Box{ui.NewColumn, ui.NewRow, ui.NewGrid, ui.NewStack}[p.kind](parent, p.layout)
		p.node, p.holder = p.box.Node, p.box
	case scrollKind:
		s := ui.NewScroll(parent, "", ui.ScrollOptions{Layout: p.layout})
		p.node, p.holder = s.Node, s
	case 5:
		label := text.New(parent, "", white)
		p.node, p.set = label.Node, func(n int) { label.SetText(phrase(n)) }
	case 6:
		b := ui.NewButton(parent, "", nil, ui.ButtonOptions{})
		p.node, p.set = b.Node, func(n int) { b.SetText(phrase(n)) }
	case 7:
		sprite := block(parent, 10, 10)
		p.node, p.set = sprite, func(n int) { sprite.SetScale(geom.V(n+1, 2)) }
	default:
		group := parent.NewGroup()
		sprite := block(group, 10, 10)
		p.node, p.set = group.Node, func(n int) { sprite.SetScale(geom.V(2, n+1)) }
	}
	p.set(p.words)
	ui.SetItem(p.node, p.item).SetVisible(!p.hidden)
	for _, child := range p.children {
		child.build(p.holder)
	}
}

func (p *plan) all() []*plan {
	all := []*plan{p}
	for _, child := range p.children {
		all = append(all, child.all()...)
	}
	return all
}

func (p *plan) describe() string {
	if p.hidden {
		return ""
	}
	r := p.node.Bounds()
	if p.kind < boxKinds {
		r = p.box.Bounds()
	}
	s := fmt.Sprintf("%d:%v(", p.kind, r)
	for _, child := range p.children {
		s += child.describe()
	}
	return s + ")\n"
}

func (p *plan) detach() {
	p.parent.children = slices.DeleteFunc(p.parent.children, func(other *plan) bool { return other == p })
}

func TestALayoutThatWasChangedEqualsOneBuiltAnew(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" && seed.Set("1") != nil {
		t.Fatal("cannot seed")
	}
	g, hud := start(t)
	rapid.Check(t, func(t *rapid.T) {
		defer hud.Clear()
		number := func(options ...float32) float32 { return rapid.SampledFrom(options).Draw(t, "number") }
		align := func() ui.Align { return ui.Align(number(0, 0, 0, 1, 2, 3, 4, 5)) }
		size := func() geom.Vec { return geom.V(number(0, 0, 0, 40, 150), number(0, 0, 0, 30, 90)) }
		layout := func() ui.Layout {
			return ui.Layout{
				Padding: ui.Pad(number(0, 3)), Gap: number(0, 5, -3), AlignX: align(), AlignY: align(), Wrap: number(0, 1) > 0, Overlap: number(0, 0, 1) > 0,
				ColumnBelow: number(0, 0, 200), Columns: int(number(0, 2)), ColumnWidth: number(0, 70), Size: size(), Grow: number(0, 1, 2),
			}
		}
		root := &plan{layout: ui.Layout{MaxSize: geom.V(300, 400)}}
		root.build(hud)
		for range rapid.IntRange(10, 60).Draw(t, "changes") {
			all := root.all()
			p := rapid.SampledFrom(all).Draw(t, "node")
			holder := rapid.SampledFrom(slices.DeleteFunc(all, func(p *plan) bool { return p.holder == nil })).Draw(t, "holder")
			switch change := rapid.IntRange(0, 11).Draw(t, "change"); {
			case change < 4 || p == root:
				p = &plan{kind: rapid.IntRange(0, planKinds-1).Draw(t, "kind"), layout: layout(), parent: holder}
				holder.children = append(holder.children, p)
				p.build(holder.holder)
			case change < 7:
				p.words = rapid.IntRange(0, 9).Draw(t, "words")
				p.set(p.words)
			case change == 7:
				p.hidden = !p.hidden
				p.node.SetVisible(!p.hidden)
			case change == 8 && p.kind < boxKinds:
				p.layout = layout()
				p.box.SetLayout(p.layout)
			case change == 9:
				p.item = ui.Item{MinSize: size(), MaxSize: size(), Grow: number(0, 1), AlignX: align(), AlignY: align()}
				ui.SetItem(p.node, p.item)
			case change == 10 && !slices.Contains(p.all(), holder):
				p.detach()
				p.parent, holder.children = holder, append(holder.children, p)
				p.node.SetParent(holder.holder)
			case change == 11:
				p.detach()
				p.node.Remove()
			}
			if rapid.Bool().Draw(t, "frame") {
				g.App.Pick(geom.Vec{}) // lays out as a frame would
			}
		}
		g.App.Pick(geom.Vec{})
		changed := root.describe()
		root.build(hud)
		g.App.Pick(geom.Vec{})
		if fresh := root.describe(); fresh != changed {
			t.Fatalf("changed:\n%s\nbuilt anew:\n%s", changed, fresh)
		}
	})
}
