package inspect

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// Off switches off the optimizations in a comma-separated list, and all others on.
// The picture stays the same; only its cost changes. A list with an unknown name
// changes nothing, and its error names the switches:
//
//	batching        one draw call for many images
//	culling         skipping what is outside the view
//	cached-culling  keeping the result of culling between frames
//	caches          caching static layers in textures
//	partial         repainting only what changed
//	opaque          skipping covered tiles, and drawing ground without blending
//	skipping        not drawing a frame in which nothing changed
//	sleep           stopping the loop
//	physics-sleep   letting bodies sleep; the game passes this on, see [IsOff]
func Off(app *drowse.App, list string) error { return ext.SetOff(app, list) }

// IsOff reports whether [Off] has switched an optimization off. A physics world has no access to
// the app, so the game must check "physics-sleep" itself when it creates a world.
func IsOff(app *drowse.App, name string) bool { return ext.IsOff(app, name) }
