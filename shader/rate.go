package shader

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext/effect"
)

// SetFrameRate has the time of a scene's shaders advance only so many times a second. The game sleeps in between.
// Zero, the default, advances it in every frame.
func SetFrameRate(scene *drowse.Scene, fps float32) {
	if !(fps == 0 || fps >= 0.001) {
		panic("drowse: the shaders' frame rate must be 0, or at least 0.001")
	}
	var interval time.Duration
	if fps > 0 {
		interval = time.Duration(float64(time.Second) / float64(fps))
	}
	effect.SetInterval(scene, interval)
}
