package main

import (
	"encoding/json"
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/pinch"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap"
)

const (
	maxZoom  = 32
	maxTiles = 1 << 20 // in view at once
	keySpeed = 900     // pixels a second
)

// view is what the page keeps across reloads.
type view struct {
	Map  string   `json:"map"` // another map may be served at the same address later
	Pos  geom.Vec `json:"pos"`
	Zoom float32  `json:"zoom"`
}

// navigator pans and zooms the camera.
type navigator struct {
	app     *drowse.App
	name    string
	bounds  geom.Rect
	tiles   float32 // in all maps
	density float32 // the most tiles to a square unit
	sent    view
}

func (n *navigator) include(m *tilemap.Map) {
	bounds := m.Bounds()
	var cells float32
	for l := range m.Data.AllLayers() {
		size := l.Area().Size()
		if l.Kind == tiled.TileLayer {
			cells += float32(size.X) * float32(size.Y)
		}
	}
	n.bounds, n.tiles = n.bounds.Union(bounds), n.tiles+cells
	n.density = max(n.density, cells/max(bounds.Size().X*bounds.Size().Y, 1))
}

func (n *navigator) start() {
	var kept view
	if json.Unmarshal([]byte(n.app.Param("view")), &kept) == nil && kept.Map == n.name {
		n.app.Camera().SetPos(kept.Pos)
		n.setZoom(kept.Zoom)
	} else {
		n.fit()
	}
	n.app.SetCursor("grab")
	n.app.OnMessage("fit", func(string) { n.fit() })
	n.app.OnMessage("actual", func(string) { n.setZoom(1) })
	n.app.OnMessage("closer", func(string) { n.setZoom(n.app.Camera().Zoom() * 2) })
	n.app.OnMessage("farther", func(string) { n.setZoom(n.app.Camera().Zoom() / 2) })
	n.app.OnUpdate(n.update)
	n.app.BeforeDraw(n.report)
}

func (n *navigator) fitZoom() float32 {
	screen, size := n.app.Screen().Size(), n.bounds.Size()
	return min(screen.X/size.X, screen.Y/size.Y) * 0.95
}

func (n *navigator) fit() {
	zoom := n.fitZoom()
	if zoom > 1 {
		zoom = float32(int(zoom)) // a whole zoom keeps pixel art crisp
	}
	n.app.Camera().SetPos(n.bounds.Center())
	n.setZoom(zoom)
}

func (n *navigator) setZoom(zoom float32) {
	n.app.Camera().SetZoom(geom.Clamp(zoom, n.minZoom(), maxZoom))
}

func (n *navigator) minZoom() float32 {
	least := min(n.fitZoom()/4, 0.25)
	screen := n.app.Screen().Size()
	if n.tiles > maxTiles {
		least = max(least, float32(math.Sqrt(float64(screen.X*screen.Y*n.density/maxTiles))))
	}
	return least
}

func (n *navigator) update(t drowse.Tick) {
	gesture := pinch.Read(t.Input)
	gesture.Pan = gesture.Pan.Sub(t.Input.Arrows().Scale(keySpeed * t.Dt))
	gesture.Apply(n.app.Camera(), n.minZoom(), maxZoom)
}

func (n *navigator) report() {
	if now := (view{n.name, n.app.Camera().Pos(), n.app.Camera().Zoom()}); now != n.sent {
		n.sent = now
		if data, err := json.Marshal(now); err == nil {
			n.app.Send("view", string(data))
		}
	}
}
