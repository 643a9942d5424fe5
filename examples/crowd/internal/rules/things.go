package rules

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
)

// House is a toadstool full of sleepers. Its Body is removed when it bursts.
type House struct {
	Body physics.Body
	// Knocked is how near it is to bursting, from 0 to 1.
	Knocked float32

	pos                geom.Vec
	residents, leaving int
}

func (g *Game) stepHouses(dt float32) {
	for i := range g.Houses {
		h := &g.Houses[i]
		if h.Body.Alive() {
			g.knock(h, dt)
		}
		for range min(h.leaving, 1+h.residents/20) {
			pos := g.within(h.pos, 25+4*sqrt(h.residents))
			g.addFolk(pos, Walking, i).SetVelocity(pos.Sub(h.pos).Unit().Scale(420))
			h.leaving--
		}
	}
}

func (g *Game) knock(h *House, dt float32) {
	h.pos = h.Body.Pos()
	if h.pos.Dist(g.Lantern) < g.Light() {
		knockers := 0
		g.nearby = g.World.Query(g.nearby[:0], h.Body.Bounds().Grow(18), 0)
		for _, b := range g.nearby {
			if b.Tag() != notFolk && g.Folk[b.Tag()].Mood == Guided {
				knockers++
			}
		}
		effort := float32(min(knockers, 9)) / 9 * g.boost(Porridge, 0.3)
		if g.Heaving() {
			effort *= 4
		}
		h.Knocked += effort * dt / (1.5 + float32(h.residents)/160)
	}
	if h.Knocked >= 1 || h.Body.Bounds().Overlaps(g.Moon.path()) {
		h.Body.Remove()
		h.leaving = int(float32(h.residents) * g.boost(Bunks, 0.35))
		g.OnEvent(Event{What: HouseBurst, Pos: h.pos, Folk: h.leaving})
	}
}

// Tree stands in the crowd's way until the moon fells it, which removes its Body.
type Tree struct{ Body physics.Body }

// Sheep lies heavily on the road or, if it has a Lane, is a ram that charges up and down it.
type Sheep struct {
	Body physics.Body
	Lane geom.Rect

	south bool
	quiet float32 // until when it will not bleat
}

func (g *Game) addSheep(pos geom.Vec, lane geom.Rect) {
	def := physics.Def{Pos: pos, Size: geom.V(58, 32), Force: 220, Drag: 4, Tag: notFolk}
	if !lane.Empty() {
		def.Force, def.Bounce = 6000, 1
	}
	g.Sheep = append(g.Sheep, Sheep{Body: g.World.Add(def), Lane: lane})
}

func (g *Game) stepSheep() {
	for i := range g.Sheep {
		s := &g.Sheep[i]
		if !s.Lane.Empty() {
			g.charge(s)
			continue
		}
		if moon := g.Moon.Body.Pos(); s.Body.Bounds().Overlaps(g.Moon.path()) {
			// It shuffles aside, so that a flock cannot jam a gate for good.
			s.Body.SetVelocity(s.Body.Velocity().Add(geom.V(0, s.Body.Pos().Y-moon.Y).Unit().Scale(14)))
		}
		if g.Now > s.quiet && s.Body.Velocity().Len() > 45 {
			s.quiet = g.Now + 6
			g.emit(Bleated, s.Body.Pos())
		}
	}
}

// charge runs a ram along its lane. Whoever it bowls over stays down for a while.
func (g *Game) charge(ram *Sheep) {
	pos := ram.Body.Pos()
	end := ram.Lane.At(geom.V(0.5, 0))
	if ram.south {
		end = ram.Lane.At(geom.V(0.5, 1))
	}
	stopped := g.Now > ram.quiet && (ram.Body.Velocity().Len() < 20 || ram.Body.Bounds().Overlaps(g.Moon.path()))
	if pos.Dist(end) < 30 || stopped {
		ram.south, ram.quiet = !ram.south, g.Now+1
	}
	ram.Body.SetVelocity(ram.Body.Velocity().Lerp(end.Sub(pos).Unit().Scale(330), 0.25))
	g.lull(ram.Body.Bounds().Grow(12), 1e3)
}

// lull sends to sleep the folk in an area who are within a radius of its middle.
func (g *Game) lull(area geom.Rect, radius float32) {
	if area.Center().Dist(g.Center) > 500+1.6*g.Spread() {
		return // most of the island's rams and clouds are nowhere near
	}
	g.World.Steer(area, func(s *physics.Steering) {
		if s.Tag != notFolk && g.Folk[s.Tag].Mood != Asleep && s.Pos.Dist(area.Center()) < radius {
			g.doze(s.Tag, 4/g.boost(Cocoa, 3))
			g.emit(Dozed, s.Pos)
		}
	})
}

// CloudRadius is how far around itself a cloud sends folk to sleep.
const CloudRadius = 85

// Cloud drifts after the crowd and sends it to sleep, until it has rained itself out or a
// heave blows it away.
type Cloud struct {
	Pos geom.Vec
	// Sand is what it has left to rain, up to 1. Below zero it is harmless, and goes home to fill up.
	Sand float32

	home, blown geom.Vec
	sky         geom.Rect // where it hunts
}

const emptyCloud = -0.9

func (g *Game) stepClouds(dt float32) {
	for i := range g.Clouds {
		c := &g.Clouds[i]
		goal, awake := c.home, g.Awake
		if c.Sand > 0 {
			g.lull(square(c.Pos, CloudRadius), CloudRadius)
			if c.sky.Contains(g.Center) && c.home.Dist(g.Center) < 480 {
				goal = g.Center
			}
		}
		if g.Awake == awake {
			c.Sand = min(1, c.Sand+dt/12)
		} else {
			c.Sand -= dt / 2
			if c.Sand <= 0 {
				c.Sand = emptyCloud
			}
		}
		c.Pos = c.Pos.Toward(goal, 60*dt).Add(c.blown.Scale(dt))
		c.blown = c.blown.Toward(geom.Vec{}, 600*dt)
	}
}

func (g *Game) scatterClouds() {
	for i := range g.Clouds {
		if c := &g.Clouds[i]; c.Pos.Dist(g.Lantern) < 2*g.Light()+CloudRadius {
			c.blown, c.Sand = c.Pos.Sub(g.Center).Unit().Scale(650), emptyCloud
		}
	}
}

// Star earns a card once the lantern has led someone to it.
type Star struct {
	Pos   geom.Vec
	Found bool
}

func (g *Game) stepStars() {
	for i := range g.Stars {
		star := &g.Stars[i]
		if star.Found || star.Pos.Dist(g.Lantern) > g.Light() {
			continue
		}
		g.World.Steer(square(star.Pos, 30), func(s *physics.Steering) {
			star.Found = star.Found || s.Tag != notFolk && g.Folk[s.Tag].Mood == Guided
		})
		if star.Found {
			g.Picks++
			g.emit(StarFound, star.Pos)
		}
	}
}
