package main

import (
	"cmp"
	"errors"
	"io/fs"
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/examples/office/internal/smalljson"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/save"
)

var emoteKeys = [protocol.Emotes]drowse.Key{drowse.Key1, drowse.Key2, drowse.Key3, drowse.Key4, drowse.Key5, drowse.Key6}

// power holds a map's animated tiles still while nobody is likely to be looking.
var power = drowse.Power{
	Unfocused: drowse.Limits{MaxFPS: 20, HoldAnimations: true},
	Away:      drowse.Limits{HoldAnimations: true},
	AwayAfter: time.Minute,
}

// office is the whole client.
type office struct {
	app    *drowse.App
	server server
	page   *page
	stage  *stage
	camera *camera
	me     *walker
	crowd  *crowd

	// These are nil without a server.
	link  *link
	store *save.Store
	login *login // while it shows

	tokenProblem string // while the login waits for the visitor

	profile   profile
	room      *room
	arrival   geom.Vec // where the visitor entered it
	moveTo    string   // where to walk from there, once the login is over
	kept      position // the last that the page has stored
	trips     int      // to other rooms; only the last may arrive
	traveling bool
	refused   bool // the server has no such room, so the next one needs a new connection
	place     place
}

func openOffice(app *drowse.App) (*office, error) {
	o := &office{app: app, page: newPage(app), stage: &stage{zoom: 1}}
	app.SetPower(power)
	var first address
	err := app.Together(
		func() error { return o.stage.art.load(app) },
		func() (err error) {
			if o.server, err = loadServer(app); err == nil {
				first, err = pageAddress(app, o.server)
			}
			return err
		})
	if err != nil {
		return nil, err
	}
	r, err := loadRoom(app, first.Map)
	if errors.Is(err, fs.ErrNotExist) && first.Map != o.server.firstRoom() {
		o.redirect(first.Map)
		first = address{Map: o.server.firstRoom()}
		r, err = loadRoom(app, first.Map)
	}
	if err != nil {
		return nil, err
	}

	o.stage.ground, o.stage.bodies, o.stage.tags = app.NewLayer(), app.NewLayer(), app.NewLayer()
	o.stage.bodies.SetSort(drowse.SortByY)
	o.me, o.crowd = newWalker(o.stage), newCrowd(o.stage, o.page)
	o.camera = newCamera(app, o.me.avatar.body)
	o.setProfile(profileFromAddress(app))
	o.enter(r, first, position{})
	o.followHistory()

	app.OnUpdate(o.update)
	app.BeforeDraw(func() { o.link.reportView() }) // once the camera has followed
	app.OnStatus(func() {
		if !app.Status().Visible { // updates stop, so nobody may be left in mid-stride
			o.halt()
			o.crowd.finishGlides()
		}
		o.page.timeNotice()
	})
	app.OnMessage("cover", func(data string) {
		var panels insets
		if smalljson.Unmarshal(data, &panels) == nil {
			o.camera.avoid(panels, o.me.Pos)
		}
	})
	app.OnMessage("act", func(string) { o.act() })
	app.OnMessage("close-site", func(string) { o.showSite("") })
	app.OnMessage("emote", func(data string) {
		if i, err := strconv.ParseUint(data, 10, 8); err == nil && i < protocol.Emotes {
			o.emote(uint8(i))
		}
	})
	o.page.showPanels(true)
	if o.server.Socket == "" {
		return o, nil
	}
	return o, o.goOnline()
}

func (o *office) update(t drowse.Tick) {
	o.camera.read(t.Input)
	if !o.traveling {
		o.walk(t)
	}
	for i, key := range emoteKeys {
		if t.Input.Pressed(key) {
			o.emote(uint8(i))
		}
	}
	if t.Input.Pressed(drowse.KeySpace) {
		o.act()
	}
	if t.Input.Pressed(drowse.KeyEscape) {
		o.showSite("")
	}
	if t.Input.Pressed(drowse.KeyEnter) && o.link != nil {
		o.link.chat.explain()
	}
	o.crowd.glide(t.Dt)
	o.updateView()
}

func (o *office) walk(t drowse.Tick) {
	if p := t.Input.Pointer(); p.Released && p.Inside && !o.camera.pinched {
		o.walkTo(p.World)
		o.page.update("tapped", "yes")
	}
	if o.moveTo != "" && o.login == nil {
		if goal, found := o.room.Destination(o.moveTo); found {
			o.walkTo(goal)
		}
		o.moveTo = ""
	}
	before := o.me.Pose
	o.me.step(t, o.room.Floor)
	o.link.report()
	if o.me.Walking {
		o.trips++ // calls off a slow one
	}
	spot := o.room.At(o.me.Pos)
	if !o.me.Walking {
		o.keep(o.me.Pose)
	} else if spot.Exit != o.place.Exit {
		o.keep(before) // the Back button leads to the door
	}
	o.visit(spot)
}

func (o *office) walkTo(goal geom.Vec) {
	o.arrival = geom.Vec{} // or standing aside would end the walk
	o.me.setPath(o.room.Path(o.me.Pos, goal))
	end := o.me.Pos
	if len(o.me.path) > 0 {
		end = o.me.path[len(o.me.path)-1]
	}
	if o.room.At(end).Exit == o.place.Exit {
		o.place.Exit = floor.Exit{} // a click takes even the exit that the visitor has arrived on
	}
}

// updateView aims the camera, and updates what depends on its zoom.
func (o *office) updateView() {
	o.camera.aim(o.me.Pos)
	o.me.avatar.place(o.camera.nearestPixel(o.me.Pos, o.camera.Zoom())) // the tag must step with the body
	if zoom := o.camera.Zoom(); zoom != o.stage.zoom {
		o.stage.zoom = zoom
		o.me.avatar.fitZoom()
		o.crowd.fitZoom()
	}
}

func (o *office) halt() {
	o.me.teleport(o.me.Pos)
	o.link.report()
	o.keep(o.me.Pose)
}

func (o *office) setProfile(p profile) {
	o.profile = p
	o.me.avatar.setAppearance(cmp.Or(p.Name, "You"), teal, &o.stage.art.looks[p.Look])
	o.me.avatar.pose(o.me.Pose)
}

func (o *office) emote(i uint8) {
	o.me.avatar.emote(i)
	o.link.send(&protocol.Emote{Emote: i})
}
