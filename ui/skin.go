package ui

import (
	"cmp"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

// Skin is the art for one part of a control, which is stretched as a [NineSlice] is. The zero Skin
// has no image, and the part is then drawn as a shape in the theme's colors.
type Skin struct {
	Image *drowse.Image
	// Border is the part of the image that keeps its size.
	Border Insets
	// Scale is the units that one pixel of the border covers. Zero means 1.
	Scale float32
	// Tint multiplies the image's colors, so that one image can serve several parts. Zero means White.
	Tint drowse.Color
}

// Skins is the art for a part in each state. A state without an image shows Normal, darkened.
type Skins struct{ Normal, Hovered, Pressed, Disabled Skin }

// or returns s, or other if s has no art.
func (s *Skins) or(other *Skins) *Skins {
	if s.Normal.Image == nil {
		return other
	}
	return s
}

func (s *Skins) in(state State) Skin {
	own, brightness := s.Normal, float32(1)
	switch {
	case state.Disabled:
		own, brightness = s.Disabled, 0.55
	case state.Pressed:
		own, brightness = s.Pressed, 0.75
	case state.Hovered:
		own, brightness = s.Hovered, 0.9
	}
	if own.Image != nil {
		return own
	}
	own = s.Normal
	own.Tint = (own.tint() & drowse.Transparent).Lerp(own.tint(), brightness)
	return own
}

func (s Skin) tint() drowse.Color { return cmp.Or(s.Tint, drowse.White) }

func (s Skin) scale() float32 { return cmp.Or(clampTo(maxSkinScale, s.Scale), 1) }

const maxSkinScale = 1024

// sizeOr returns the size of the art, for a part that is not stretched.
func (s Skin) sizeOr(fallback geom.Vec) geom.Vec {
	if s.Image == nil {
		return fallback
	}
	return s.Image.Size().Scale(s.scale())
}

// surface shows one part of a control: its skin, or else a figure. Its node covers just what it shows.
type surface struct {
	drowse.Group
	figure shape.Shape
	slices *nineSprites // made when it is first needed
}

func newSurface(parent drowse.Parent) surface {
	group := parent.NewGroup()
	return surface{Group: group, figure: shape.New(group, shape.Figure{})}
}

// draw stretches the skin over r, or shows the fallback if the skin has no image.
func (s *surface) draw(r geom.Rect, skin Skin, fallback shape.Figure) {
	if skin.Image != nil {
		fallback = shape.Figure{}
		if s.slices == nil {
			s.slices = newNineSprites(s.Group)
		}
	}
	s.figure.SetFigure(fallback)
	if s.slices == nil {
		return
	}
	s.slices.setImage(skin.Image, skin.Border)
	s.slices.cover(r, skin.scale())
	s.slices.setTint(skin.tint())
}

// clear shows nothing.
func (s *surface) clear() { s.draw(geom.Rect{}, Skin{}, shape.Figure{}) }
