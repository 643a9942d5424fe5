package drowse

import (
	"image"

	"github.com/drowse-engine/drowse/internal/engine/core"
)

// Texture is a render texture: layers and a camera of its own that are drawn into an
// image instead of the canvas. It is redrawn where they change, and so are the sprites that show it.
type Texture core.Texture

func (t *Texture) inner() *core.Texture { return (*core.Texture)(t) }

// NewTexture returns a clear texture. Every device allows 2048 pixels a side; past its
// own limit, the error says what that is.
func (s *Scene) NewTexture(width, height int) (*Texture, error) {
	t, err := s.inner().NewTexture(width, height)
	return (*Texture)(t), err
}

// NewLayer adds a layer above the texture's others.
func (t *Texture) NewLayer() Layer { return layerOf(t.inner().NewLayer()) }

// Camera returns the texture's camera. Its screen is the texture's pixels.
func (t *Texture) Camera() *Camera { return (*Camera)(t.inner().Camera()) }

// Image returns the picture, for sprites to show.
func (t *Texture) Image() *Image { return (*Image)(t.inner().Image()) }

// Snapshot returns the pixels as the layers stand now. It waits for the GPU, so it is
// not for every frame.
func (t *Texture) Snapshot() (*image.RGBA, error) { return t.inner().Snapshot() }

// PNG returns Snapshot as a PNG file.
func (t *Texture) PNG() ([]byte, error) { return t.inner().PNG() }

// Free removes the texture's layers and gives its memory back.
func (t *Texture) Free() { t.inner().Free() }
