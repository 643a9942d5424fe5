package main

import (
	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/examples/office/internal/smalljson"
	"github.com/drowse-engine/drowse/geom"
)

// position is where the visitor last stood in a room. The page stores it in the tab's history, which outlasts an update.
type position struct {
	Map    string          `json:"map"`
	Pos    geom.Vec        `json:"pos"`
	Facing protocol.Facing `json:"facing"`
}

// parsePosition returns the zero position, which fits no room, for anything that keep has not written.
func parsePosition(data string) (p position) {
	if smalljson.Unmarshal(data, &p) != nil || p.Facing > protocol.Up {
		return position{}
	}
	return p
}

// fits reports whether the visitor can go on from here. The map may have been edited since.
func (p position) fits(r *room) bool {
	return p.Map == r.path && r.Fits(p.Pos) && r.At(p.Pos).Exit == floor.Exit{}
}

// keep has the page store a position, if it is new.
func (o *office) keep(pose protocol.Pose) {
	if p := (position{o.room.path, pose.Pos, pose.Facing}); p != o.kept && !o.traveling && p.fits(o.room) {
		o.kept = p
		o.page.show("position", p)
	}
}

// followHistory answers a reload, the Back and Forward buttons, and an edit of the address's #entry.
func (o *office) followHistory() {
	o.app.OnMessage("resume", func(data string) { // it comes before the first frame
		if last := parsePosition(data); last.fits(o.room) {
			o.enter(o.room, address{}, last)
		}
	})
	o.app.OnMessage("navigate", func(data string) {
		to, err := pageAddress(o.app, o.server)
		if err != nil {
			o.page.notify(err.Error())
			return
		}
		o.goTo(to, parsePosition(data), func(err error) {
			if err != nil {
				o.leadOn(to.Map)
			}
		})
	})
}
