package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Material is the shader, fill and margin of one sprite, group or item, as the game has set them.
type Material struct {
	owner       *Materials
	address     uint32
	clock       Time
	shading     Shading
	fill, flash veil
	margin      float32
	edited      bool // it is in the store's edits

	// As of the last Sync:
	params  Params
	counted usage
}

// Shading returns the shader and its parameters, for reading.
func (m *Material) Shading() *Shading { return &m.shading }

// SetShading replaces the shader and its parameters with a copy of from.
func (m *Material) SetShading(from *Shading) {
	if !m.shading.Equal(from) {
		m.shading.Copy(from)
		m.edit()
	}
}

// Spare returns a shading in which to prepare the argument of SetShading. All materials of a store share it.
func (m *Material) Spare() *Shading { return &m.owner.spare }

// veil is a color that covers a record by an amount.
type veil struct {
	color  frame.Color
	amount float32
}

func (m *Material) setVeil(own *veil, to veil) {
	to.amount = min(to.amount, 1)
	if !(to.amount > 0) {
		to = veil{}
	}
	if *own != to {
		*own = to
		m.edit()
	}
}

// SetFill covers the record with a color, by an amount from 0 to 1. It ends a flash that was stopped halfway.
func (m *Material) SetFill(color frame.Color, amount float32) {
	m.setVeil(&m.fill, veil{color, amount})
	m.SetFlash(0, 0)
}

// SetFlash is SetFill for a color that lies over the fill.
func (m *Material) SetFlash(color frame.Color, amount float32) {
	m.setVeil(&m.flash, veil{color, amount})
}

// SetMargin lets a shader paint so many of an image's pixels outside that image.
func (m *Material) SetMargin(pixels float32) {
	if m.margin != pixels {
		m.margin = pixels
		m.edit()
	}
}

// clear makes it as good as none.
func (m *Material) clear() {
	m.SetShading(&Shading{})
	m.SetFill(0, 0)
	m.SetMargin(0)
}

func (m *Material) edit() {
	if s := m.owner.store; !m.edited {
		m.edited, s.edits = true, append(s.edits, m)
	}
}

// fillWord returns the flash over the fill, as a frame.Material holds it.
func (m *Material) fillWord() uint32 {
	over, under := m.flash.color.Alpha()*m.flash.amount, m.fill.color.Alpha()*m.fill.amount
	alpha := over + (1-over)*under
	var color frame.Color
	for shift := 0; shift < 24 && alpha > 0; shift += 8 {
		channel := geom.Lerp(float32(m.fill.color>>shift&255), float32(m.flash.color>>shift&255), over/alpha)
		color |= frame.Color(channel+0.5) << shift
	}
	color = color.WithAlpha(alpha)
	if color >= frame.Transparent {
		return 0
	}
	return uint32(color ^ frame.Transparent)
}

func (m *Material) apply() (changed bool) {
	s, shaders, look := m.owner.store, m.owner.shaders, m.owner.store.Look(m.address)
	m.edited = false
	header := frame.ParamsHeader{Clock: m.clock.at}
	if look.Bits&frame.Group != 0 {
		header.Owner = look.Bits.Index()
	}
	drawn := &s.page(m.address).material[m.address&slotMask]
	was := *drawn
	newParams := !shaders.holds(&m.params, header, &m.shading)
	if newParams {
		shaders.write(&m.params, m.address, header, &m.shading)
	}
	now := frame.Material{Params: m.params.at, Fill: m.fillWord(), Margin: m.margin, Features: m.params.features()}
	if now == was && !newParams {
		return false
	}
	m.owner.recount(m)
	s.Changes++
	if now != was {
		m.owner.dirty.mark(m.address)
	}
	if header.Owner != 0 {
		*drawn = now
		s.containers[header.Owner].invalidate()
		return true
	}
	s.damageDrawn(m.address)
	*drawn = now
	newBounds := now.Margin != was.Margin || s.hasMargins && (now.Params == 0) != (was.Params == 0)
	s.hasMargins = s.hasMargins || now.Margin > 0
	if newBounds {
		s.damageDrawn(m.address)
	}
	if newBounds || now.Features != was.Features {
		s.reclassified = append(s.reclassified, m.address)
	}
	return true
}

// damageDrawn repaints a sprite where the last Sync left it.
func (s *Store) damageDrawn(address uint32) {
	look := s.drawnLook(address)
	if ct := s.containers[look.Parent]; ct.needsDamage() {
		ct.damageRecord(address, s.drawn(address), look)
	}
}

// materialAt returns a record's own material, as of the last Sync.
func (s *Store) materialAt(address uint32) frame.Material {
	if all := s.page(address).material; all != nil {
		return all[address&slotMask]
	}
	return frame.Material{}
}

// shaderFeatures returns what a search must know of a record's own shader.
func (s *Store) shaderFeatures(address uint32) frame.Features {
	if s.materials == nil {
		return 0
	}
	return s.materialAt(address).Features
}

// isShaded reports whether a sprite has a shader, of its own or from a group. Any of its pixels may then read any of its image's.
func (s *Store) isShaded(address uint32, look *frame.Look) bool {
	return s.materialAt(address).Params|s.containers[look.Parent].material.Params != 0
}

// withMargin returns a rectangle of a sprite with the margin that its shader may paint.
func (s *Store) withMargin(quad geom.Rect, address uint32, look *frame.Look) geom.Rect {
	if s.hasMargins {
		return s.addMargin(quad, address, look)
	}
	return quad
}

func (s *Store) addMargin(quad geom.Rect, address uint32, look *frame.Look) geom.Rect {
	m := s.materialAt(address).Over(s.containers[look.Parent].material)
	if m.Params == 0 {
		return quad
	}
	return quad.Grow(m.Margin)
}
