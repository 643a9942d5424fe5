package main

import (
	"math"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tween"
)

// The scene is drawn in units of its own, and a ui.View scales it. The sky and the sea reach far beyond its size.
var (
	sceneSize = geom.V(800, 650)
	lampPos   = geom.V(400, 312-132*lighthouseScale)
	dawnPos   = geom.V(590, horizon)
)

const (
	horizon         = 388
	lighthouseScale = 1.1
	haloScale       = 1.3
	farAway         = 20_000
)

// hours has the look of the scene after each goal, from midnight to sunrise.
var hours = []struct {
	name                    string
	land, mountains, clouds drowse.Color
	stars, dawn             float32
}{
	{"Midnight", 0x6c74b4, 0x141d44, 0x26346a, 1, 0},
	{"The small hours", 0x7c8cc8, 0x1a3262, 0x2f5490, 1, 0},
	{"The owl's watch", 0x9498d8, 0x2c2e70, 0x5654a4, 0.9, 0.15},
	{"The violet hour", 0xb4a8e0, 0x472c74, 0x9a5498, 0.75, 0.35},
	{"First light", 0xdcc4e4, 0x643878, 0xe0849a, 0.55, 0.7},
	{"Morning", 0xffffff, 0xa884b4, 0xfff0e4, 0, 0.9},
}

// scenery shows the harbor, and grows with it.
type scenery struct {
	*assets
	root, backdrop, town drowse.Group
	lighthouse           drowse.Group
	halo                 drowse.Sprite
	land, curtain        drowse.Sprite
	beams                drowse.Group

	hour int
	// placed counts the spots of each kind that are taken, and seated counts the guests.
	placed [rules.Kinds]int
	seated int
	// sails rotate, and floaters bob.
	sails    []drowse.Sprite
	floaters []floater
	beats    int
}

type floater struct {
	drowse.Sprite
	home geom.Vec
}

func uniform(v float32) geom.Vec { return geom.V(v, v) }

// add makes a sprite with its origin at a position.
func add(parent drowse.Group, img *drowse.Image, origin, pos geom.Vec, scale float32) drowse.Sprite {
	s := parent.NewSprite(img)
	s.SetOrigin(origin)
	s.SetPos(pos)
	s.SetScale(uniform(scale))
	return s
}

func paint(s drowse.Sprite, tint drowse.Color, alpha float32) {
	s.SetTint(tint)
	s.SetAlpha(alpha)
}

var center, topCenter, bottomCenter = geom.V(0.5, 0.5), geom.V(0.5, 0), geom.V(0.5, 1)

func newScenery(parent drowse.Parent, a *assets) *scenery {
	s := &scenery{assets: a, root: parent.NewGroup(), hour: -1}
	s.backdrop = s.root.NewGroup()
	s.curtain = add(s.root, a.aurora, topCenter, geom.V(400, -10), 2.2)
	s.beams = s.root.NewGroup()
	s.beams.SetPos(lampPos)
	for _, angle := range []float32{-0.07, math.Pi + 0.07} {
		add(s.beams, a.beam, geom.V(0, 0.5), geom.Vec{}, 2).SetRotation(angle)
	}
	s.land = add(s.root, a.island, geom.Vec{}, geom.V(0, 260), 0.5)
	path := add(s.root, a.glitter, topCenter, geom.V(400, 456), 0.5)
	paint(path, gold, 0.6)
	s.lighthouse = s.root.NewGroup()
	s.lighthouse.SetPos(geom.V(400, 312))
	add(s.lighthouse, a.lighthouse, geom.V(0.5, 176.0/180), geom.Vec{}, lighthouseScale/3)
	s.halo = add(s.root, a.glow, center, lampPos, haloScale)
	s.halo.SetTint(0xffd070)
	s.halo.SetBlend(drowse.BlendAdd)
	s.town = s.root.NewGroup()
	s.town.SetSort(drowse.SortByZ)
	return s
}

// show adds what the harbor has gained. With fanfare, the new things pop up and the sky fades.
func (s *scenery) show(h *rules.Harbor, fanfare bool) {
	if h.Goals != s.hour {
		s.setHour(h.Goals, fanfare)
	}
	var added []drowse.Sprite
	for k, all := range spots {
		for ; s.placed[k] < len(all) && all[s.placed[k]].needs <= h.Owned[k]; s.placed[k]++ {
			added = append(added, s.place(rules.Kind(k), all[s.placed[k]])...)
		}
	}
	for ; s.seated < len(h.Guests); s.seated++ {
		guest := add(s.town, s.guests[h.Guests[s.seated]], geom.V(0.5, 0.94), geom.V(guestSpots[s.seated], 447), 0.21)
		guest.SetZ(447)
		added = append(added, guest)
	}
	glory := min(float32(h.Owned[rules.Loom]), 8) / 8
	if glory > 0 {
		glory = 0.5 + 0.5*glory
	}
	s.curtain.SetAlpha(glory * min(1, 1.5*hours[s.hour].stars))
	s.beams.SetAlpha(hours[s.hour].stars * min(0.3+float32(h.Buildings())/100, 0.9))
	if fanfare {
		for _, sprite := range added {
			scale := sprite.Scale()
			sprite.SetScale(geom.Vec{})
			tween.Start(s.root.Scene(), tween.Scale(sprite, scale, 350*time.Millisecond).Ease(tween.Out(tween.Back)))
		}
	}
}

// place adds the sprites for a spot. Those that move are cut to their outline, since a frame repaints a mover's whole rectangle.
func (s *scenery) place(k rules.Kind, at spot) []drowse.Sprite {
	pos, img := geom.V(at.x, at.y), s.props[at.prop]
	origin := geom.V(0.5, 88.0/112)
	switch k {
	case rules.Jelly, rules.Balloon:
		img, origin = img.Sub(52, 40, 136, 144), center
	case rules.Boat:
		img, origin = img.Sub(60, 72, 130, 136), geom.V(60.0/130, 104.0/136)
	case rules.Whale:
		origin = center
	default:
	}
	sprite := add(s.town, img, origin, pos, at.scale/2)
	sprite.SetZ(at.y)
	switch k {
	case rules.Jelly, rules.Balloon, rules.Boat:
		s.floaters = append(s.floaters, floater{sprite, pos})
	case rules.Windmill:
		sails := add(s.town, s.props[propMillSails].Sub(56, 48, 128, 128), center, pos.Sub(geom.V(0, 44*at.scale)), at.scale/2)
		sails.SetZ(at.y)
		s.sails = append(s.sails, sails)
		return []drowse.Sprite{sprite, sails}
	default:
	}
	return []drowse.Sprite{sprite}
}

// setHour paints a new sky and sea over the old ones.
func (s *scenery) setHour(hour int, fade bool) {
	s.hour = hour
	look, old := hours[hour], s.backdrop.Children()
	g := s.backdrop.NewGroup()
	stretched := func(img *drowse.Image, top, height float32) {
		add(g, img, topCenter, geom.V(400, top), 1).SetScale(geom.V(farAway, height).Mul(geom.V(1/img.Size().X, 1/img.Size().Y)))
	}
	stretched(s.skies[hour].Sub(0, 0, 4, 1), -farAway, farAway)
	stretched(s.skies[hour], horizon-640, 641)
	stars := add(g, s.stars, bottomCenter, geom.V(400, horizon), 1/1.5)
	stars.SetRepeat(true, true)
	stars.SetAlpha(look.stars)
	dawn := add(g, s.glow, center, dawnPos, 1)
	dawn.SetScale(geom.V(9, 4.5))
	paint(dawn, 0xffc878, look.dawn)
	sun := add(g, s.sun, center, dawnPos.Add(geom.V(25, -175)), 0.55)
	sun.SetVisible(hour == len(hours)-1)
	for _, c := range [][3]float32{{120, 310, 0.7}, {680, 286, 0.55}, {280, 250, 0.4}, {-190, 250, 0.6}, {1000, 310, 0.8}} {
		paint(add(g, s.cloud, center, geom.V(c[0], c[1]), c[2]), look.clouds, 0.75)
	}
	mountains := add(g, s.mountains, bottomCenter, geom.V(560, horizon+1), 1/1.5)
	mountains.SetRepeat(true, false)
	mountains.SetTint(look.mountains)
	stretched(s.seas[hour].Sub(0, 511, 4, 1), horizon+800, farAway)
	stretched(s.seas[hour], horizon, 801)
	waves := add(g, s.waves, topCenter, geom.V(400, horizon), 1/1.5)
	waves.SetRepeat(true, false)
	paint(waves, look.clouds, 0.8)

	removeOld := func() {
		for _, node := range old {
			node.Remove()
		}
	}
	if !fade {
		s.land.SetTint(look.land)
		removeOld()
		return
	}
	g.SetAlpha(0)
	risen := sun.Pos()
	sun.SetPos(dawnPos.Add(geom.V(0, 60)))
	tween.Start(s.root.Scene(),
		tween.Parallel(tween.Alpha(g, 1, 2*time.Second), tween.Tint(s.land, look.land, 2*time.Second)), tween.Call(removeOld))
	if sun.Visible() {
		tween.Start(s.root.Scene(), tween.Wait(time.Second), tween.Pos(sun, risen, 4*time.Second).Ease(tween.Out(tween.Sine)))
	}
}

// animate moves a few small things. It runs on the counter's beat, so it adds no frames.
// The floaters take turns, which keeps each frame's repainted area small.
func (s *scenery) animate() {
	s.beats++
	for i, sails := range s.sails {
		sails.SetRotation(float32((s.beats+9*i)%30) * math.Pi / 60)
	}
	const turns = 12
	for i := s.beats % turns; i < len(s.floaters); i += turns {
		f := s.floaters[i]
		f.SetPos(f.home.Add(geom.V(0, 2*math.Sin(float64(s.beats)/20+float64(i)))))
	}
}
