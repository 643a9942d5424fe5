package drowse

import (
	"image"

	"github.com/drowse-engine/drowse/internal/engine/core"
)

// Texture is a render texture: it has its own layers and camera, which are drawn into an image instead of
// the canvas. It is redrawn where its layers change, and so are the sprites that show it.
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

// Snapshot returns the texture's pixels for the current state of its layers. It waits for the GPU,
// so do not call it in every frame.
func (t *Texture) Snapshot() (*image.RGBA, error) { return t.inner().Snapshot() }

// PNG returns Snapshot as a PNG file.
func (t *Texture) PNG() ([]byte, error) { return t.inner().PNG() }

// Free removes the texture's layers and releases its memory.
func (t *Texture) Free() { t.inner().Free() }
