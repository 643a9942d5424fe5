package core

// pixelArt is kept beside the App, so that a wasm has no trace of it.
type pixelArt struct{ stopped bool }

func pixelArtOf(a *App) *pixelArt { return PerApp(a, func() *pixelArt { return &pixelArt{} }) }

// StopPixelArt has a native game ignore Limits.PixelArt from now on.
func StopPixelArt(a *App) {
	pixelArtOf(a).stopped = true
	a.layOut()
}
