package ui

import (
	"cmp"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/ui/internal/flex"
	"github.com/drowse-engine/drowse/ui/internal/overlay"
)

// layouts is all that one app lays out.
type layouts struct {
	app      *drowse.App
	tree     flex.Tree
	items    map[drowse.Node]*item
	changed  []*container // whose children have been added, edited or removed
	collect  func()
	glides   glides
	anyGlide bool
	page     *overlay.Overlay
}

func layoutsOf(scene *drowse.Scene) *layouts {
	app := scene.App()
	return ext.PerApp(app, func() *layouts {
		all := &layouts{app: app, items: map[drowse.Node]*item{}}
		all.page = overlay.Of(app)
		all.page.Locate = all.locate
		all.collect = all.collectChanges
		ext.BeforeSync(app, all.update)
		ext.WakeIf(app, func() bool {
			all.collectChanges()
			return all.tree.Pending()
		})
		return all
	})
}

// update lays out what has changed.
func (all *layouts) update() {
	all.tree.Update(all.collect)
	ext.CountVisited(all.app, all.tree.Visited)
	all.tree.Visited = 0
}

func (all *layouts) collectChanges() {
	for _, c := range all.changed {
		c.collectChanges()
	}
	clear(all.changed)
	all.changed = all.changed[:0]
}

// collectChangesIn is collectChanges for the boxes in one group. The others may be in the middle of placing their children.
func (all *layouts) collectChangesIn(group drowse.Node) {
	all.changed = slices.DeleteFunc(all.changed, func(c *container) bool {
		within := isWithin(c.group.Node, group)
		if within {
			c.collectChanges()
		}
		return within
	})
}

func isWithin(node, group drowse.Node) bool {
	for node.Alive() && node != group {
		node = node.Parent().Node
	}
	return node == group
}

// item is a node in a layout.
type item struct {
	flex.Item
	node   drowse.Node
	all    *layouts
	holder *container // the box that it is in, or nil
	shown  bool       // it takes part in its holder's layout
	edited bool       // it is in holder.edited

	own, given Item   // from its options, and from SetItem
	frame      *box   // nil unless it is one of this package's nodes
	plain      *plain // nil unless it is measured by its bounds
	pos        geom.Vec
	positioned bool // pos is where its holder last put it
	glide      glide
	// serial orders it among its holder's children, or among the controls outside any box. It is 0 for neither.
	serial uint32
}

// itemOf returns a node's item, and makes it if this is the first time.
func (all *layouts) itemOf(node drowse.Node) *item {
	if it := all.items[node]; it != nil {
		return it
	}
	it := all.newItem(node)
	switch owner := layout.OwnerOf(node).(type) {
	case *box:
		it.frame = owner
		it.Init(&all.tree, framed{it})
	case layout.Text:
		it.Init(&all.tree, wrapped{it, owner})
	default:
		it.plain = &plain{item: it}
		it.Init(&all.tree, it.plain)
	}
	it.SetParent(nil, true) // until a box takes it
	it.applyRules()
	return it
}

func (all *layouts) newItem(node drowse.Node) *item {
	it := &item{node: node, all: all}
	all.items[node] = it
	node.OnRemove(func() {
		delete(all.items, node)
		it.SetParent(nil, true)
	})
	return it
}

// newArea returns the item of a node whose size always comes from its layout, even outside any box.
// Its origin is its corner, so that a change of size moves nothing in it.
func newArea(group drowse.Node, frame *box, own Item) *item {
	it := layoutsOf(group.Scene()).newItem(group)
	it.frame, it.own, it.Fills, it.serial = frame, own, true, it.all.page.NextSerial()
	frame.join(group, own.Size)
	frame.placed, frame.area = true, it
	return it
}

func (it *item) resized() {
	it.applyRules()
	it.Invalidate()
}

func (it *item) layOut() { it.all.update() }

// applyRules combines what SetItem, the node's options and its SetSize have asked for.
func (it *item) applyRules() {
	given, own := &it.given, &it.own
	size := lengths(given.Size)
	if it.frame != nil {
		size = sizeOr(size, lengths(it.frame.requested))
	}
	const lightest, heaviest = 1e-3, 1e6
	grow := cmp.Or(clampTo(heaviest, given.Grow), clampTo(heaviest, own.Grow))
	if grow > 0 {
		grow = max(grow, lightest)
	}
	it.SetRules(flex.Rules{
		Size: size, Min: sizeOr(lengths(given.MinSize), lengths(own.MinSize)), Max: sizeOr(lengths(given.MaxSize), lengths(own.MaxSize)),
		Grow: grow, AlignX: flex.Align(given.AlignX), AlignY: flex.Align(given.AlignY),
	})
}

// moveTo sets the node's position only when its place has changed, so that a tween can move it in between.
func (it *item) moveTo(pos geom.Vec) {
	if !it.positioned || it.pos != pos {
		hadPlace := it.positioned
		it.pos, it.positioned = pos, true
		if !it.all.glides.start(it, hadPlace) {
			it.node.SetPos(pos)
		}
	}
}

// placeFrame gives one of this package's nodes its rectangle. Outside a box, the node keeps its position.
func (it *item) placeFrame(r geom.Rect) (corner geom.Vec) {
	if !it.node.Alive() {
		return corner
	}
	it.frame.placed = true
	it.frame.setSize(r.Size())
	corner = it.frame.rect().Min
	if it.Parent() != nil {
		it.moveTo(r.Min.Sub(corner))
	}
	return corner
}

// leave takes the item out of its box.
func (it *item) leave() {
	it.holder, it.shown, it.positioned, it.glide.left = nil, false, false, 0
	it.release()
}

// release lets the item's node have its own size and position again.
func (it *item) release() {
	isArea := it.frame != nil && it.frame.area != nil
	it.SetParent(nil, !isArea || !it.node.Alive())
	if it.frame != nil {
		it.frame.placed = isArea
	}
	if it.plain != nil {
		it.plain.unwatch()
	}
}
