package ui

import (
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
)

// NewPaint adds a node that shows whatever draw paints: immediate mode, for a HUD.
//
// The callback runs in every tick that happens anyway, after the updates, unless the node is hidden.
// If it paints the same as before, nothing is drawn or allocated and the game may sleep. So the
// callback should only display state, and never change it.
func NewPaint(parent drowse.Parent, draw func(p *Painter)) drowse.Node {
	p := &Painter{group: parent.NewGroup()}
	p.group.SetSort(drowse.SortByZ)
	task := parent.Scene().BeforeDraw(func() {
		if ext.AppearanceOf(p.group.Node).Hidden {
			return
		}
		draw(p)
		if p.group.Alive() {
			p.finish()
		}
	})
	p.group.OnRemove(task.Stop)
	return p.group.Node
}

// Painter draws in the coordinates of its paint node, with later calls on top. Use it only inside the
// node's callback.
type Painter struct {
	group   drowse.Group
	sprites pool[drowse.Sprite]
	labels  pool[*text.Label]
	marks   []mark
	scratch []byte
}

// Image draws an image centered on pos.
func (p *Painter) Image(img *drowse.Image, pos geom.Vec) Mark {
	sprite := p.sprite()
	sprite.SetImage(img)
	return p.add(mark{node: sprite.Node, pos: pos, origin: centerOrigin})
}

// Shape draws a figure at its own coordinates, which Figure.At can move.
func (p *Painter) Shape(f shape.Figure) {
	sprite := p.sprite()
	shape.Shape(sprite).SetFigure(f)
	p.add(mark{node: sprite.Node, origin: sprite.Origin()})
}

// Text draws s centered on pos.
func (p *Painter) Text(s string, pos geom.Vec, style text.Style) Mark {
	if p.labels.exhausted() {
		p.labels.items = append(p.labels.items, text.New(p.group, "", style))
	}
	label := p.labels.take()
	label.SetStyle(style)
	if label.Text() != s {
		label.SetText(strings.Clone(s)) // the copy lets a caller build s on its stack
	}
	return p.add(mark{node: label.Node, label: label, pos: pos, origin: centerOrigin})
}

// Numbers is Text with each %d in format replaced by the next of numbers. Unlike fmt.Sprintf, it
// allocates nothing while the numbers stay the same.
func (p *Painter) Numbers(format string, pos geom.Vec, style text.Style, numbers ...int) Mark {
	s := p.scratch[:0]
	for _, n := range numbers {
		before, after, found := strings.Cut(format, "%d")
		if !found {
			break
		}
		s, format = strconv.AppendInt(append(s, before...), int64(n), 10), after
	}
	s = append(s, format...)
	p.scratch = s
	if !p.labels.exhausted() {
		if last := p.labels.items[p.labels.used].Text(); last == string(s) {
			return p.Text(last, pos, style)
		}
	}
	return p.Text(string(s), pos, style)
}

func (p *Painter) sprite() drowse.Sprite {
	if p.sprites.exhausted() {
		p.sprites.items = append(p.sprites.items, p.group.NewSprite(nil))
	}
	return p.sprites.take()
}

func (p *Painter) add(m mark) Mark {
	m.scale, m.tint, m.alpha = geom.Vec{X: 1, Y: 1}, drowse.White, 1
	p.marks = append(p.marks, m)
	return Mark{p, len(p.marks) - 1}
}

// finish writes each node once, so a node that ends up unchanged causes no redraw.
func (p *Painter) finish() {
	for depth := range p.marks {
		p.marks[depth].apply(float32(depth))
	}
	p.marks = p.marks[:0]
	for _, sprite := range p.sprites.reset(drowse.Sprite.Remove) {
		sprite.SetImage(nil)
	}
	for _, label := range p.labels.reset((*text.Label).Remove) {
		label.SetVisible(false)
	}
}

// pool holds nodes that are reused in the same order in every tick.
type pool[T any] struct {
	items []T
	used  int
}

func (p *pool[T]) exhausted() bool { return p.used == len(p.items) }

func (p *pool[T]) take() T {
	p.used++
	return p.items[p.used-1]
}

// reset prepares the pool for the next tick. It keeps a few unused items, which it returns, and
// removes the rest.
func (p *pool[T]) reset(remove func(T)) (spare []T) {
	keep := min(len(p.items), 2*p.used+32)
	for _, item := range p.items[keep:] {
		remove(item)
	}
	clear(p.items[keep:])
	p.items = p.items[:keep]
	spare, p.used = p.items[p.used:], 0
	return spare
}
