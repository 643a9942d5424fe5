package main

import (
	"errors"
	"io/fs"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/tilemap"
)

// patience is how long the visitor stands still for a map that is loading. After that, a step calls the trip off.
const patience = 5 * time.Second

// goTo enters a room, and then calls done. The visitor stands still while the map loads, and stays if it fails.
func (o *office) goTo(to address, last position, done func(error)) {
	o.trips++
	o.traveling = to.Map != o.room.path
	if !o.traveling {
		o.enter(o.room, to, last)
		done(nil)
		return
	}
	o.halt()
	next, trip := &room{path: to.Map}, o.trips
	slow := o.app.AfterRealTime(patience, func() {
		if trip == o.trips {
			o.traveling = false
			o.page.notify("The next room is slow to load. Wait for it, or walk on to stay here.")
		}
	})
	tilemap.LoadAsync(o.app.Scene, to.Map, next.options(), func(picture *tilemap.Map, err error) {
		slow.Stop()
		if trip != o.trips {
			if err == nil {
				picture.Remove()
			}
			return
		}
		o.traveling, next.picture = false, picture
		if err == nil {
			o.enter(next, to, last)
		}
		done(err)
	})
}

// travel takes an exit.
func (o *office) travel(exit floor.Exit) {
	to := address{o.room.fromPage(exit.Map), exit.Entry, exit.MoveTo}
	if exit.Outside != "" {
		var inside bool
		if to, inside = underPage(o.app, exit.Outside); !inside {
			o.page.notify("This exit leads out of the office, to " + exit.Outside)
			return
		}
	}
	o.me.ignoreKeys = true // or a key that is still held would lead straight back
	from := o.room
	o.goTo(to, position{}, func(err error) {
		switch {
		case errors.Is(err, fs.ErrNotExist):
			o.page.notify("This exit leads to " + to.Map + ", which is missing.")
		case err != nil:
			o.page.notify("This exit leads nowhere. " + err.Error())
		case o.room == from:
			o.page.show("redirect", to) // the Back button goes by rooms
		default:
			o.page.show("address", to)
		}
	})
}

// leaveRefusedRoom leads on from a room that the server does not have.
func (o *office) leaveRefusedRoom() {
	o.refused = true
	if o.room.path != o.server.firstRoom() {
		o.leadOn(o.room.path)
	}
}

// leadOn goes to the first room in place of one that is not available.
func (o *office) leadOn(missing string) {
	o.goTo(address{Map: o.server.firstRoom()}, position{}, func(err error) {
		if err != nil {
			o.page.notify("The first room cannot be opened. " + err.Error())
			return
		}
		o.redirect(missing)
	})
}

// redirect says why the visitor is in the first room, and takes the missing one out of the page's address.
func (o *office) redirect(missing string) {
	o.page.notify("The room " + missing + " is not available, so you are in the first room.")
	o.page.show("redirect", address{})
}
