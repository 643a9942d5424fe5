// Viewer is the program in the page of drowse view. The page has the layer switches, and
// keeps them and the view across reloads.
package main

import (
	"encoding/json"
	"errors"
	"image"
	"io/fs"
	"path"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/formats"
	"github.com/drowse-engine/drowse/tilemap"
	"github.com/drowse-engine/drowse/tilemap/maptext"
)

func main() { drowse.Run(drowse.Config{Background: 0x2b2d35, Filter: drowse.FilterNearest}, setup) }

// row is a line of the page's list of layers.
type row struct {
	Key     string `json:"key"` // empty for a map's title
	Name    string `json:"name"`
	Depth   int    `json:"depth"`
	Visible bool   `json:"visible"`
}

func setup(app *drowse.App) error {
	var contents struct {
		Maps []struct {
			Name string
			Pos  image.Point
		}
		Warnings []string
	}
	data, err := app.LoadFile("maps.json")
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &contents); err != nil {
		return err
	}
	placed := contents.Maps
	if len(placed) == 0 { // a file is broken, and the server shows why
		return nil
	}
	for _, warning := range contents.Warnings {
		app.Send("warning", warning)
	}
	var switched map[string]bool
	_ = json.Unmarshal([]byte(app.Param("layers")), &switched) // there are none on a first visit

	nav, layers := &navigator{app: app, name: placed[0].Name}, map[string]*tilemap.Layer{}
	var rows []row
	for _, at := range placed {
		m, err := tilemap.Load(app.Scene, "files/"+at.Name, tilemap.Options{
			File: tiled.Options{Formats: formats.All()}, Pos: geom.V(at.Pos.X, at.Pos.Y), Text: maptext.Draw,
			// The server has already reported missing files and the reader's warnings, with the user's paths.
			Warn: func(err error) {
				if !errors.Is(err, fs.ErrNotExist) {
					app.Send("warning", err.Error())
				}
			},
			Prepare: func(m *tiled.Map) error {
				m.Warnings = nil
				for l := range m.AllLayers() {
					if visible, ok := switched[keyOf(l)]; ok {
						l.Visible = visible
					}
				}
				return nil
			},
		})
		if err != nil {
			return err
		}
		if c := m.Data.Background; c.A > 0 {
			app.SetBackground(drowse.RGB(c.R, c.G, c.B))
		}
		nav.include(m)
		rows = appendRows(append(rows, row{Name: path.Base(at.Name)}), m.Data.Layers, 0)
		for _, l := range m.Layers() {
			layers[keyOf(l.Data)] = l
		}
	}
	for name, visible := range map[string]bool{"show": true, "hide": false} {
		app.OnMessage(name, func(key string) {
			if l := layers[key]; l != nil {
				l.SetVisible(visible)
			}
		})
	}
	nav.start()
	list, err := json.Marshal(rows)
	app.Send("layers", string(list))
	return err
}

// keyOf names a layer across saves. Old maps have no IDs, so their layers of one name are numbered.
func keyOf(l *tiled.Layer) string {
	if l.ID != 0 {
		return l.Map.Path + "#" + strconv.Itoa(l.ID) + "/" + l.Name
	}
	sameName := 0
	for other := range l.Map.AllLayers() {
		if other == l {
			break
		} else if other.Name == l.Name {
			sameName++
		}
	}
	return l.Map.Path + "#" + l.Name + "/" + strconv.Itoa(sameName)
}

// appendRows lists layers from the top down, as Tiled does.
func appendRows(rows []row, layers []*tiled.Layer, depth int) []row {
	for i := len(layers) - 1; i >= 0; i-- {
		l := layers[i]
		rows = appendRows(append(rows, row{keyOf(l), l.Name, depth, l.Visible}), l.Layers, depth+1)
	}
	return rows
}
