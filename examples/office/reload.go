package main

import (
	"errors"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap"
)

// maxReloadTries spreads the tries over half a minute, in which a copy of the maps may reach every node.
const maxReloadTries = 6

var errSameMap = errors.New("the server has sent the same map again")

// reload is the state of loading a room's map again, after the server has said that it has another version.
type reload struct {
	loading bool
	fails   int
	retry   *drowse.Task
}

// reportMap tells the server which version of the map the page has.
func (l *link) reportMap() { l.send(&protocol.Loaded{Checksum: l.office.room.checksum}) }

// reloadRoom loads the room's map again. The visitor walks and talks on meanwhile.
func (o *office) reloadRoom() {
	old := o.room
	if old.reload.loading {
		return // the report at its end brings another StaleMap, if one is needed
	}
	old.reload.loading = true
	old.reload.retry.Stop()
	next := &room{path: old.path}
	options := next.options()
	readRules := options.Prepare
	options.Prepare = func(m *tiled.Map) error {
		if next.checksum == old.checksum {
			return errSameMap
		}
		return readRules(m)
	}
	tilemap.LoadAsync(o.app.Scene, next.path, options, func(picture *tilemap.Map, err error) {
		old.reload.loading, next.picture = false, picture
		switch {
		case o.room == old && err == nil:
			o.replaceMap(next)
		case o.room == old:
			o.retryReload(err)
		case err == nil: // the visitor has taken an exit
			picture.Remove()
		}
	})
}

// retryReload asks the server again after a while. If the page has the right map after all, no answer comes.
func (o *office) retryReload(err error) {
	r := &o.room.reload
	r.fails++
	if r.fails < maxReloadTries {
		r.retry = o.app.AfterRealTime(time.Second<<(r.fails-1), func() {
			if o.link.welcomed { // or else the next Hello reports it
				o.link.reportMap()
			}
		})
		return
	}
	r.fails = 0
	println("office:", err.Error())
	o.page.notify("The map has changed, but it cannot be loaded. Reload the page.")
}

// replaceMap shows a new version of the room's map, around a visitor who stays where they are if they can.
func (o *office) replaceMap(r *room) {
	o.setRoom(r)
	o.camera.bounds = r.Bounds()
	if !r.Fits(o.me.Pos) {
		o.me.teleport(r.Start(""))
	} else if n := len(o.me.path); n > 0 {
		o.me.setPath(r.Path(o.me.Pos, o.me.path[n-1]))
	}
	// As on the server, those in a meeting stay in it when it begins to wait for Space.
	o.place.joined = o.place.joined || o.place.Meeting != "" && !o.place.MeetingWaits
	o.arrive()
	o.updateView()
	if l := o.link; l.welcomed {
		l.report()
		l.send(&protocol.View{Rect: o.camera.View()}) // the server has cut the last one to the old map's size
		l.reportMap()
	}
}
