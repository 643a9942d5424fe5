//go:build !js

package drowse

import (
	"embed"
	_ "unsafe" // for go:linkname
)

// source is the engine without its tools, which the drowse command hands to new games. It
// stands here because only the module's top folder can embed the others. Package
// internal/enginesrc reaches it by name, and the linker drops it from all other programs.
//
//go:linkname source
//go:embed go.mod go.sum LICENSE *.go
//go:embed atlas drowsetest gamepad geom inspect particle physics save shape socket sound text tiled tilemap tween ui
//go:embed internal/assetfile internal/atlas internal/damage internal/device internal/engine internal/filekind internal/frame
//go:embed internal/headless internal/imagefile internal/input internal/loop internal/mapview/viewer internal/overlay internal/picture
//go:embed internal/render internal/scene internal/soft internal/tree internal/web
var source embed.FS //nolint:unused // see above
