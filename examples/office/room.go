package main

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tiled/tmx"
	"github.com/drowse-engine/drowse/tiled/zstd"
	"github.com/drowse-engine/drowse/tilemap"
	"github.com/drowse-engine/drowse/tilemap/maptext"
)

// room is one map: its picture and its rules.
type room struct {
	*floor.Floor
	path    string
	picture *tilemap.Map

	checksum protocol.Checksum
	reload   reload
}

// options reads the rules as the map loads, so a map that cannot be an office fetches no image.
func (r *room) options() tilemap.Options {
	return tilemap.Options{
		File: tiled.Options{Formats: []tiled.Format{tmx.Format(), zstd.Format()}, OnRead: r.checksum.Add},
		Text: maptext.Draw,
		Prepare: func(m *tiled.Map) (err error) {
			r.Floor, err = floor.New(m)
			return err
		},
	}
}

// fromPage turns a path or URL from the room's rules into one that the page can load. The two
// differ for a map that is outside the page's folder.
func (r *room) fromPage(name string) string {
	if strings.Contains(name, "://") && !strings.HasPrefix(name, "./") {
		return name
	}
	return strings.TrimSuffix(r.path, r.picture.Data.Path) + name
}

// setRoom shows r instead of the last room, with the people between its layers.
func (o *office) setRoom(r *room) {
	if o.room != nil && o.room != r {
		o.room.picture.Remove()
	}
	o.room = r
	layers := r.picture.Layers()
	if len(layers) > 0 {
		o.stage.tags.PlaceAbove(layers[len(layers)-1].Layer)
	}
	if below, _ := r.Layers(); len(below) > 0 {
		o.stage.ground.PlaceAbove(r.picture.LayerOf(below[len(below)-1]).Layer)
	}
	o.stage.bodies.PlaceAbove(o.stage.ground)
}

// enter replaces the room, or keeps it if r is the same, and puts the visitor at an entry.
func (o *office) enter(r *room, entry string) {
	o.setRoom(r)
	o.arrival = r.Start(entry)
	o.me.teleport(o.arrival)
	o.arrive()
	o.camera.reset(r.Bounds())
	o.updateView()
	o.link.hello()
}

// travel takes an exit. The visitor stands still while the next map loads, and stays if it fails.
func (o *office) travel(exit floor.Exit) {
	to := address{o.room.fromPage(exit.Map), exit.Entry}
	if exit.Outside != "" {
		var inside bool
		if to, inside = underPage(o.app, exit.Outside); !inside {
			o.page.notify("This exit leads out of the office, to " + exit.Outside)
			return
		}
	}
	o.me.ignoreKeys = true // or a key that is still held would lead straight back
	if to.Map == o.room.path {
		o.enter(o.room, to.Entry)
		return
	}
	o.traveling = true
	o.halt()
	next := &room{path: to.Map}
	tilemap.LoadAsync(o.app.Scene, to.Map, next.options(), func(picture *tilemap.Map, err error) {
		o.traveling = false
		if errors.Is(err, fs.ErrNotExist) {
			o.page.notify("This exit leads to " + to.Map + ", which is missing.")
			return
		} else if err != nil {
			o.page.notify("This exit leads nowhere. " + err.Error())
			return
		}
		next.picture = picture
		o.enter(next, to.Entry)
		o.page.show("address", to)
	})
}
