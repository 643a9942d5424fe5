package drowse

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Sprite is a node that shows an image.
type Sprite struct{ Node }

func (s Sprite) ref() scene.Ref {
	must(scene.Ref(s.Node).Look().Bits&frame.Group == 0, "this node is not a sprite")
	return scene.Ref(s.Node)
}

// Image returns the image that the sprite shows now.
func (s Sprite) Image() *Image { return (*Image)(s.ref().Image()) }

// SetImage shows another image, or nothing for nil, and stops any animation.
func (s Sprite) SetImage(img *Image) {
	s.Play(nil)
	s.ref().SetImage(img.inner())
}

// Size returns the size of the sprite's image, before scaling.
func (s Sprite) Size() geom.Vec { return s.ref().Size() }

// Origin returns the point of the image that is at the sprite's position.
func (s Sprite) Origin() geom.Vec { return s.ref().Look().Origin }

// SetOrigin sets the point of the image that is at the sprite's position, as a fraction of the
// image's size: (0, 0) is the top left corner, and (0.5, 1) the middle of the bottom edge. A new
// sprite has (0.5, 0.5).
func (s Sprite) SetOrigin(fraction geom.Vec) {
	if s.Origin() != fraction {
		s.ref().EditLook().Origin = fraction
	}
}

// Flip reports whether the image is mirrored left to right, and top to bottom.
func (s Sprite) Flip() (x, y bool) {
	bits := s.ref().Look().Bits
	return bits&frame.FlipX != 0, bits&frame.FlipY != 0
}

// SetFlip mirrors the image within its rectangle.
func (s Sprite) SetFlip(x, y bool) {
	s.ref().SetFlag(frame.FlipX, x)
	s.ref().SetFlag(frame.FlipY, y)
}

// SetRepeat repeats the image endlessly along the given axes, still as one quad. On a layer with
// parallax, that makes a background.
func (s Sprite) SetRepeat(x, y bool) {
	s.ref().SetFlag(frame.RepeatX, x)
	s.ref().SetFlag(frame.RepeatY, y)
}

// Play loops an animation. If the sprite is already looping that animation, it continues, so Play
// can be called in every update. Nil stops at the current frame.
//
// An animation wakes the game only for frames that are visible.
func (s Sprite) Play(a *Animation) {
	core.Play(s.ref(), (*core.Animation)(a), false, nil)
}

// PlayOnce plays an animation from its start and stays on its last frame. It then calls
// done, if that is not nil.
func (s Sprite) PlayOnce(a *Animation, done func()) {
	core.Play(s.ref(), (*core.Animation)(a), true, done)
}

// Playing returns the animation that the sprite plays, or nil.
func (s Sprite) Playing() *Animation { return (*Animation)(core.Playing(s.ref())) }
