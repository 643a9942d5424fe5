// Package ext is the only way from an optional package into the engine, beyond the public API.
//
// Its functions take and return public types, plain data and the host's interfaces. They never hand
// out an object of package core or scene, so an optional package can do only what is listed here.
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
