package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/text"
)

// Mark is an image or a text that was just painted. Its methods work like a sprite's setters, and
// return the mark for chaining. A mark is valid until the callback returns.
type Mark struct {
	painter *Painter
	index   int
}

type mark struct {
	node               drowse.Node
	label              *text.Label // nil for a sprite
	pos, origin, scale geom.Vec
	rotation, alpha    float32
	tint               drowse.Color
}

func (m Mark) edit() *mark {
	if m.painter == nil || m.index >= len(m.painter.marks) {
		panic("drowse: a ui.Mark lasts only until the paint callback returns")
	}
	return &m.painter.marks[m.index]
}

// Origin sets the point that is at the mark's position, as a fraction of the size.
func (m Mark) Origin(fraction geom.Vec) Mark {
	if frame.Everywhere.Contains(fraction) {
		m.edit().origin = fraction
	}
	return m
}

// Scale scales the mark around its position.
func (m Mark) Scale(scale geom.Vec) Mark {
	m.edit().scale = scale
	return m
}

// Rotation rotates the mark around its position.
func (m Mark) Rotation(radians float32) Mark {
	m.edit().rotation = radians
	return m
}

// Tint multiplies the mark's colors.
func (m Mark) Tint(c drowse.Color) Mark {
	m.edit().tint = c
	return m
}

// Alpha sets the opacity, from 0 to 1.
func (m Mark) Alpha(alpha float32) Mark {
	m.edit().alpha = alpha
	return m
}

func (m *mark) apply(depth float32) {
	if m.label != nil {
		m.label.SetOrigin(m.origin)
	} else {
		drowse.Sprite{Node: m.node}.SetOrigin(m.origin)
	}
	m.node.SetVisible(true)
	m.node.SetZ(depth)
	m.node.SetPos(m.pos)
	m.node.SetScale(m.scale)
	m.node.SetRotation(m.rotation)
	m.node.SetTint(m.tint)
	m.node.SetAlpha(m.alpha)
}
