package core

import (
	"errors"
	"image"
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/render"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

const textureFreed = "drowse: this texture was freed"

// Texture is a stage that is drawn into an image.
type Texture struct {
	stage
	mapping screenMap
	image   *scene.Image
	surface *render.Surface

	// These are nil until the first stamp.
	stamping   *stamping
	stamped    []render.View // under the layers
	freeStamps func()
	frozenAt   int // the surface's frames when a stamp last showed it
}

// NewTexture returns an empty texture.
func (s *Scene) NewTexture(width, height int) (*Texture, error) {
	s.mustBeOpen()
	a := s.app
	if most := min(a.Host.MaxTexture, 1<<14); width < 1 || height < 1 || width > most || height > most {
		return nil, errors.New("drowse: a texture of " + strconv.Itoa(width) + "x" + strconv.Itoa(height) +
			" is not possible: each side must be from 1 to " + strconv.Itoa(most) + " pixels")
	}
	box := frame.Box{X1: int32(width), Y1: int32(height)}
	t := &Texture{mapping: screenMap{rect: box.Rect(), box: box, projection: frame.Projection{Scale: 1}, restScale: 1}}
	t.init(s, &t.mapping, &Camera{})
	t.image = scene.NewTextureImage(image.Pt(width, height), !a.config.Nearest)
	if a.prepareBitmap != nil {
		a.prepareBitmap(t.image.Bitmap())
	}
	t.surface = a.planner.NewTexture(t.image.Bitmap())
	a.textures = append(slices.Clip(a.textures), t)
	return t, nil
}

// Image returns the picture.
func (t *Texture) Image() *scene.Image { return t.image }

// Free removes the layers and gives the memory back.
func (t *Texture) Free() {
	if a := t.scene.app; t.surface != nil {
		t.image.Bitmap().Free()
		a.planner.FreeTexture(t.surface)
		t.surface, t.freed = nil, true
		if t.freeStamps != nil {
			t.freeStamps()
			t.stamping, t.stamped, t.freeStamps = nil, nil, nil
		}
		a.textures = slices.DeleteFunc(slices.Clone(a.textures), func(other *Texture) bool { return other == t })
		t.removeLayers() // last, as it calls the game
	}
}

// Snapshot draws the texture as its layers are now, and returns its pixels.
func (t *Texture) Snapshot() (*image.RGBA, error) {
	if t.surface == nil {
		return nil, errors.New(textureFreed)
	}
	t.draw()
	if pixels := t.scene.app.Host.Renderer.Read(t.surface.Target()); pixels != nil {
		return pixels, nil
	}
	return nil, errors.New("drowse: the browser has taken the graphics context away; try again later")
}

// draw brings the texture's target up to date, and reports whether the renderer could.
func (t *Texture) draw() bool {
	a := t.scene.app
	t.follow(0, 0)
	a.sync()
	a.animate(t.surface)
	a.reveal(t.surface)
	_, drawn := a.render(false)
	return drawn
}

// PNG returns Snapshot as a PNG file.
func (t *Texture) PNG() ([]byte, error) {
	pixels, err := t.Snapshot()
	if err != nil {
		return nil, err
	}
	return t.scene.app.Host.Loader.EncodePNG(pixels)
}
