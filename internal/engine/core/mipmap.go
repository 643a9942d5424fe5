package core

import "github.com/drowse-engine/drowse/internal/engine/scene"

// SetMipmaps gives all the game's images and textures mipmaps, or none, and also those that come later.
func (a *App) SetMipmaps(on bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.prepareBitmap = func(b *scene.Bitmap) { b.SetMipmaps(on) }
	for _, s := range a.scenes {
		for _, b := range s.bitmaps {
			b.SetMipmaps(on)
		}
	}
	for _, t := range a.textures {
		t.image.Bitmap().SetMipmaps(on)
	}
}

// SetSource makes source the content of an empty layer.
func (l *StageLayer) SetSource(source scene.Source) {
	l.stage.scene.app.planner.AllowMipmaps()
	l.Root().SetSource(source)
}
