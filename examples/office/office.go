package main

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/save"
	"github.com/drowse-engine/drowse/tilemap"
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

	profile   profile
	room      *room
	arrival   geom.Vec // where the visitor entered it
	traveling bool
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
				first, err = firstAddress(app, o.server)
			}
			return err
		})
	if err != nil {
		return nil, err
	}
	r := &room{path: first.Map}
	if r.picture, err = tilemap.Load(app.Scene, r.path, r.options()); err != nil {
		return nil, err
	}

	o.stage.ground, o.stage.bodies, o.stage.tags = app.NewLayer(), app.NewLayer(), app.NewLayer()
	o.stage.bodies.SetSort(drowse.SortByY)
	o.me, o.crowd = newWalker(o.stage), newCrowd(o.stage, o.page)
	o.camera = newCamera(app, o.me.avatar.body)
	o.setProfile(profileFromAddress(app))
	o.enter(r, first.Entry)

	app.OnUpdate(o.update)
	app.BeforeDraw(func() { o.link.reportView() }) // once the camera has followed
	app.OnStatus(func() {
		if !app.Status().Visible { // updates stop, so nobody may be left in mid-stride
			o.halt()
			o.crowd.finishGlides()
		}
	})
	app.OnMessage("cover", func(data string) {
		var panels insets
		if json.Unmarshal([]byte(data), &panels) == nil {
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
	o.page.show("panels", true)
	if o.server.Socket == "" {
		return o, nil
	}
	return o, o.goOnline()
}

func (o *office) update(t drowse.Tick) {
	o.camera.read(t.Input)
	if p := t.Input.Pointer(); p.Released && p.Inside && !o.camera.pinched && !o.traveling {
		o.me.setPath(o.room.Path(o.me.Pos, p.World))
	}
	if !o.traveling {
		o.me.step(t, o.room.Floor)
		o.link.report()
		o.visit(o.room.At(o.me.Pos))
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
