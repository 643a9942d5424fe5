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

// Frame returns which frame of its animation the sprite shows, counted from 0 within the animation
// and not the sheet. It returns -1 if Playing returns nil.
func (s Sprite) Frame() int { return core.Frame(s.ref()) }

// SetFrame jumps to the start of a frame, and plays on from there. Call it after Play or PlayOnce to start
// at that frame. The number wraps around, so -1 is the last frame. It does nothing if the sprite
// shows that frame already, or plays no animation.
func (s Sprite) SetFrame(frame int) { core.SetFrame(s.ref(), frame) }

// AnimationSpeed returns how fast the sprite plays its animations. For a new sprite it is 1.
func (s Sprite) AnimationSpeed() float32 { return core.AnimationSpeed(s.ref()) }

// SetAnimationSpeed scales the speed of the sprite's animation, and of those that it plays later. The
// animation goes on from where it is. Zero holds the frame. A negative speed plays backwards: a new
// animation then starts at its last frame, and PlayOnce ends at the first. The speed is clamped to ±1000.
func (s Sprite) SetAnimationSpeed(speed float32) { core.SetAnimationSpeed(s.ref(), speed) }

// OnFrame calls fn each time that the sprite enters a frame of an animation, as for a footstep or a hit.
// That includes the frame at which it starts. It applies whenever the sprite plays a, also out of view,
// so register it once. The power policy does not slow or hold a while it does.
//
// If frames are skipped, their calls are made up for in order, for up to eight loops. A call that
// stops or replaces the animation, or sets its frame, cancels those that were to follow.
func (s Sprite) OnFrame(a *Animation, frame int, fn func()) *Task {
	sprite := s.ref()
	must(fn != nil, nilCallback)
	must(a != nil && frame >= 0 && frame < a.Len(), "the animation has no frame of that number")
	return (*Task)(core.OnFrame(sprite, (*core.Animation)(a), frame, fn))
}
