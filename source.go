//go:build !js

package drowse

import (
	"embed"
	_ "unsafe" // for go:linkname
)

// source is the engine without its tools, which the drowse command hands to new games. It
// stands here because only the module's top folder can embed the others. Package
// internal/tools/enginesrc reaches it by name, and the linker drops it from all other programs.
//
//go:linkname source
//go:embed go.mod go.sum LICENSE *.go
//go:embed atlas drowsetest gamepad geom inspect particle physics save shape socket sound text tiled tilemap tween ui
//go:embed internal/engine internal/tools/mapview/viewer
var source embed.FS //nolint:unused // see above
