package ui

import (
	"math"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/ui/internal/flex"
)

// container keeps a flex.Box in step with the children of a group.
type container struct {
	box
	group    drowse.Group
	item     *item
	flex     *flex.Box
	kind     flex.Kind
	settings Layout
	inset    Edges // added to the padding
	back     *backdrop
	onResize *drowse.Task

	children  []*item // also those that take no part
	edited    []*item
	reordered bool // a child has come or gone
	listed    bool // it is in layouts.changed
}

func newContainer(group drowse.Group, kind flex.Kind, settings Layout) *container {
	c := &container{group: group, kind: kind}
	c.redraw = func() { c.back.cover(c.rect()) }
	c.fill = c.fillForPointers
	c.item = newArea(group.Node, &c.box, Item{})
	c.flex = flex.NewBox(&c.item.all.tree, c.item.placeFrame)
	c.item.Init(&c.item.all.tree, c.flex)
	c.setLayout(settings)
	layout.SetArranger(group.Node, c)
	return c
}

func (c *container) setLayout(settings Layout) {
	if settings.Size != c.settings.Size {
		c.requested = clampSize(settings.Size)
	}
	c.settings = settings
	c.item.all.anyGlide = c.item.all.anyGlide || settings.Glide > 0
	c.item.own = Item{MinSize: settings.MinSize, MaxSize: settings.MaxSize, Grow: settings.Grow}
	c.item.applyRules()
	c.restyle()
	if settings.ColumnIfUpright && c.onResize == nil {
		c.onResize = c.group.Scene().OnResize(c.restyle)
		c.group.OnRemove(c.onResize.Stop)
	}
	if c.back == nil && settings.hasBackground() {
		c.back = newBackdrop(c.group)
	}
	if c.back != nil {
		c.back.style(&settings)
		c.redraw()
	}
}

func (c *container) fillForPointers() {
	if c.back == nil {
		c.back = newBackdrop(c.group)
	}
	if !c.back.hit.Alive() {
		c.back.hit = newHitArea(c.back.Group)
		c.redraw()
	}
}

func (c *container) setInset(inset Edges) {
	c.inset = inset
	c.restyle()
}

func (c *container) restyle() {
	style := c.settings.style(c.kind, c.settings.Padding.clean().plus(c.inset.clean()))
	if screen := c.group.Scene().Screen().Size(); c.settings.ColumnIfUpright && screen.Y > screen.X {
		style.ColumnBelow = math.MaxFloat32
	}
	if c.flex.SetStyle(style) {
		c.item.Invalidate()
	}
}

// Adopted implements layout.Arranger.
func (c *container) Adopted(child drowse.Node) {
	if it := c.item.all.items[child]; it != nil {
		it.positioned = false
	}
	c.reordered = true
	c.noteChange()
}

// Edited implements layout.Arranger.
func (c *container) Edited(child drowse.Node) {
	if it := c.item.all.items[child]; it != nil && it.holder == c && !it.edited {
		it.edited, c.edited = true, append(c.edited, it)
		c.noteChange()
		if it.positioned && c.item.all.anyGlide { // in case it is leaving
			it.glide.arrivedFrom, it.glide.arrived = child.ToScreen(geom.Vec{}), true
		}
	}
}

// Resized implements layout.Arranger.
func (c *container) Resized(child drowse.Node) {
	if it := c.item.all.items[child]; it != nil {
		it.resized()
	}
}

func (c *container) noteChange() {
	if all := c.item.all; !c.listed {
		c.listed, all.changed = true, append(all.changed, c)
	}
}

// collectChanges tells the layout what has happened to the children. It does not change the scene.
func (c *container) collectChanges() {
	toggled := false
	for _, it := range c.edited {
		held := c.holds(it)
		it.edited, it.glide.arrived = false, it.glide.arrived && !held
		switch {
		case !held:
			c.reordered = true
		case it.shown != it.takesPart():
			toggled = true
		case it.shown && it.plain != nil:
			it.plain.remeasure()
		}
	}
	clear(c.edited)
	c.edited = c.edited[:0]
	if c.reordered {
		c.readChildren()
	}
	if toggled || c.reordered {
		c.chooseChildren()
	}
	c.listed, c.reordered = false, false
}

func (c *container) holds(it *item) bool { return it.node.Alive() && it.node.Parent() == c.group }

func isBox(node drowse.Node) bool {
	b, ok := layout.OwnerOf(node).(*box)
	return ok && b.fill != nil
}

func (it *item) takesPart() bool { return it.node.Visible() && !it.given.Free }

func (c *container) readChildren() {
	for _, it := range c.children {
		if it.holder == c && !c.holds(it) {
			it.leave()
			// Outside a box, it is the game's to place.
			it.glide.arrived = it.glide.arrived && it.node.Alive() && isBox(it.node.Parent().Node)
		}
	}
	clear(c.children)
	c.children = c.children[:0]
	if !c.group.Alive() {
		return
	}
	var serial uint32
	for _, node := range c.nodes() {
		it := c.item.all.itemOf(node)
		if it.serial <= serial || it.holder != c {
			it.serial = c.item.all.page.NextSerial()
		}
		serial = it.serial
		if it.holder != c {
			it.leave()
			it.holder, it.edited = c, false
		}
		c.children = append(c.children, it)
	}
}

// nodes returns the children that the game has added.
func (c *container) nodes() []drowse.Node {
	return slices.DeleteFunc(c.group.Children(), func(n drowse.Node) bool { return layout.OwnerOf(n) == decoration{} })
}

func (c *container) chooseChildren() {
	clear(c.flex.Children)
	c.flex.Children = c.flex.Children[:0]
	for _, it := range c.children {
		shown := it.takesPart()
		switch {
		case it.given.Free:
			it.release()
		case shown != it.shown || shown && !it.positioned || it.Parent() == nil:
			it.SetParent(&c.item.Item, !shown)
		}
		if shown && !it.shown && it.plain != nil {
			it.plain.watch()
		}
		if it.shown = shown; shown {
			c.flex.Children = append(c.flex.Children, &it.Item)
		}
	}
	c.item.Invalidate()
}

// bounds returns a box's rectangle in the coordinates of Node.Bounds.
func (b *box) bounds() geom.Rect { return mapRect(b.rect(), b.node.ToWorld) }

// mapRect returns the rectangle around r in other coordinates.
func mapRect(r geom.Rect, convert func(geom.Vec) geom.Vec) geom.Rect {
	first := convert(r.Min)
	around := geom.Rect{Min: first, Max: first}
	for _, corner := range [...]geom.Vec{r.Max, {X: r.Min.X, Y: r.Max.Y}, {X: r.Max.X, Y: r.Min.Y}} {
		p := convert(corner)
		around.Min = geom.Vec{X: min(around.Min.X, p.X), Y: min(around.Min.Y, p.Y)}
		around.Max = geom.Vec{X: max(around.Max.X, p.X), Y: max(around.Max.Y, p.Y)}
	}
	return around
}
