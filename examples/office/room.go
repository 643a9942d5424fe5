package main

import (
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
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

func loadRoom(app *drowse.App, name string) (r *room, err error) {
	r = &room{path: name}
	r.picture, err = tilemap.Load(app.Scene, name, r.options())
	return r, err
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

// enter replaces the room, or keeps it if r is the same, and puts the visitor at their last position
// there, or else at the address's entry.
func (o *office) enter(r *room, to address, last position) {
	o.setRoom(r)
	o.arrival, o.moveTo, o.kept = r.Start(to.Entry), to.MoveTo, position{}
	o.me.teleport(o.arrival)
	if last.fits(r) {
		o.arrival, o.moveTo = geom.Vec{}, "" // this is no newcomer
		o.me.Facing = last.Facing
		o.me.teleport(last.Pos)
	}
	o.arrive()
	o.camera.reset(r.Bounds())
	o.updateView()
	if o.refused {
		o.connect()
	} else {
		o.link.hello()
	}
}
