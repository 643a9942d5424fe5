package drowse

import (
	"image"

	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Texture is a render texture: it has its own layers and camera, which are drawn into an image instead of
// the canvas. It is redrawn where its layers change, and so are the sprites that show it. Under its layers
// it keeps what [Texture.Stamp] has drawn.
type Texture core.Texture

func (t *Texture) inner() *core.Texture { return (*core.Texture)(t) }

// NewTexture returns a transparent texture. Every device allows 2048 pixels per side. If the size
// exceeds the device's limit, the error states that limit.
func (s *Scene) NewTexture(width, height int) (*Texture, error) {
	t, err := s.inner().NewTexture(width, height)
	return (*Texture)(t), err
}

// NewLayer adds a layer above the texture's others.
func (t *Texture) NewLayer() Layer { return layerOf(t.inner().NewLayer()) }

// Camera returns the texture's camera. Its screen coordinates are the texture's pixels.
func (t *Texture) Camera() *Camera { return (*Camera)(t.inner().Camera()) }

// Image returns the texture as an image, for sprites to show.
func (t *Texture) Image() *Image { return (*Image)(t.inner().Image()) }

// Stamp draws a node into the texture for good, as it is now: with its children, tint, blend mode, material and
// filters. The node lands where the texture's camera sees its world position, which at first is that pixel of the
// texture. It may be in any scene, and is drawn even if it is hidden, so one hidden brush can be moved and
// stamped many times in a tick.
//
// Stamps stay when the node or its images are changed or freed, and when the graphics context is lost. They lie under
// the texture's layers. A stamp does not wait for the GPU, unless it shows a render texture that has changed.
func (t *Texture) Stamp(node AnyNode) { t.stamp(node, false) }

// Erase is Stamp in reverse: what has been stamped becomes transparent as far as the node is opaque.
func (t *Texture) Erase(node AnyNode) { t.stamp(node, true) }

func (t *Texture) stamp(node AnyNode, erase bool) {
	must(node != nil, "the node to stamp is nil")
	t.inner().Stamp(scene.Ref(node.AsNode()), erase)
}

// Clear replaces all that has been stamped with a color, which may be [Transparent]. The layers stay.
func (t *Texture) Clear(color Color) { t.inner().Clear(frame.Color(color)) }

// Snapshot returns the texture's pixels for the current state of its stamps and layers. It waits for the
// GPU, so do not call it in every frame.
func (t *Texture) Snapshot() (*image.RGBA, error) { return t.inner().Snapshot() }

// PNG returns Snapshot as a PNG file.
func (t *Texture) PNG() ([]byte, error) { return t.inner().PNG() }

// Free removes the texture's layers and stamps, and releases its memory.
func (t *Texture) Free() { t.inner().Free() }
