package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

// block is anything that is centered on its position, as a label or a button is.
type block interface {
	Size() geom.Vec
	SetPos(geom.Vec)
}

// stack places blocks below each other, around a center.
func stack(center geom.Vec, gap float32, blocks ...block) {
	y := center.Y - stackHeight(gap, blocks...)/2
	for _, b := range blocks {
		b.SetPos(geom.V(center.X, y+b.Size().Y/2))
		y += b.Size().Y + gap
	}
}

func stackHeight(gap float32, blocks ...block) float32 {
	height := -gap
	for _, b := range blocks {
		height += b.Size().Y + gap
	}
	return height
}

// box makes a group a block.
type box struct {
	drowse.Group
	size geom.Vec
}

func newBox(parent drowse.Parent) *box { return &box{Group: parent.NewGroup()} }

func (b *box) Size() geom.Vec { return b.size }

// grid sizes the box for n cells in rows, and calls put with the middle of each.
func (b *box) grid(n, columns int, cell geom.Vec, gap float32, put func(i int, pos geom.Vec)) {
	step := cell.Add(uniform(gap))
	span := geom.V(min(n, columns)-1, (n-1)/columns).Mul(step)
	b.size = span.Add(cell)
	for i := range n {
		put(i, geom.V(i%columns, i/columns).Mul(step).Sub(span.Scale(0.5)))
	}
}

// reflow sets the size of a label's text, and the width at which it wraps.
func reflow(l *text.Label, size, width float32) {
	style := l.Style()
	style.Size, style.Wrap = size, width
	if style.Outline > 0 {
		style.Outline = outlined(size).Outline
	}
	l.SetStyle(style)
}
