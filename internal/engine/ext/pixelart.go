//go:build !js

package ext

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/core"
)

// StopPixelArt has the game ignore Limits.PixelArt from now on, because it shows text that needs more pixels.
func StopPixelArt(app *drowse.App) { core.StopPixelArt(appOf(app)) }
