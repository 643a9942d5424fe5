// Package ext is the only way from an optional package into the engine, beyond the public API.
//
// Its functions take and return public types and plain data. They never hand out the engine's
// own objects, so what an optional package can do is what is listed here. A test checks both.
// Before adding a function, see whether package drowse already offers it.
package ext

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

func sceneOf(s *drowse.Scene) *core.Scene { return (*core.Scene)(s) }

func appOf(app *drowse.App) *core.App { return sceneOf(app.Scene).App() }

func layerOf(n drowse.Node) *core.StageLayer { return core.LayerOf(scene.Ref(n)) }

func publicLayer(l *core.StageLayer) drowse.Layer {
	return drowse.Layer{Group: drowse.Group{Node: drowse.Node(l.Root().Ref())}}
}
