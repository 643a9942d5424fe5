package rules

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
)

// Moon is what the crowd pushes. It moves by their force alone, and grows at every gate.
type Moon struct {
	Body   physics.Body
	Radius float32
	// Lit is whether the lantern is near enough for the crowd to push.
	Lit bool
}

func (g *Game) addMoon() {
	g.Moon.Body = g.World.Add(physics.Def{Pos: g.Island.Start, Size: geom.V(1, 1), Drag: 3, Tag: notFolk})
	g.growMoon()
}

func (g *Game) growMoon() {
	m := &g.Moon
	m.Radius = 52 + 13*float32(g.Stage)
	m.Body.SetSize(geom.V(1.4*m.Radius, 1.1*m.Radius))
}

// Reach returns how near the lantern has to be for the crowd to push.
func (m *Moon) Reach() float32 { return 150 + 1.6*m.Radius }

func (g *Game) stepMoon() {
	moon := g.Moon.Body
	weight := g.Moon.Radius * (1 + float32(g.Meadow().Need)/32)
	if g.Moon.Lit {
		// A box slides along one axis at a time, where a ball would roll the way it is pushed.
		ahead := g.Lantern.Sub(moon.Pos()).Unit()
		moon.SetVelocity(moon.Velocity().Lerp(ahead.Scale(moon.Velocity().Len()), 0.6))
	} else {
		weight *= 30 // so that passers-by leave it where it is
	}
	moon.SetForce(weight)
	g.rollInland()
	for i := range g.Trees {
		if t := &g.Trees[i]; t.Body.Alive() && t.Body.Bounds().Overlaps(g.Moon.path()) {
			g.emit(TreeFell, t.Body.Pos())
			t.Body.Remove()
		}
	}
	if m := g.Meadow(); g.AtExit() && g.Awake >= m.Need {
		g.Stage++
		if g.Won() {
			g.emit(Won, moon.Pos())
			return
		}
		m.gate.Remove()
		g.Picks++
		g.growMoon()
		g.emit(GateBroke, m.Exit)
	}
}

// AtExit reports whether the moon leans on the gate, or lies on the springboard.
func (g *Game) AtExit() bool {
	m, moon := g.Meadow(), g.Moon.Body
	if m.gate.Alive() {
		return m.gate.Bounds().Overlaps(g.Moon.path().Grow(15))
	}
	return moon.Pos().Dist(m.Exit) < 110
}

// rollInland keeps the moon off the island's edge, where nobody could get behind it.
func (g *Game) rollInland() {
	moon, margin := g.Moon.Body, g.Moon.Radius+40
	pos := moon.Pos()
	i := g.Island.meadowAt(pos)
	safe := g.Island.Meadows[i].Inland(pos, margin)
	for _, m := range g.Island.Meadows[max(i-1, 0) : i+1] {
		if m.Bridge.Empty() {
			continue
		}
		lane := geom.Around(m.Bridge.Center(), m.Bridge.Size().Add(geom.V(3*margin, -2*margin)))
		if p := lane.Clamp(pos); p.Dist(pos) < safe.Dist(pos) {
			safe = p
		}
	}
	moon.SetVelocity(moon.Velocity().Add(safe.Sub(pos).Scale(0.6)))
}

// path returns the moon's box with room around it for a few folk, who would otherwise get
// wedged between it and what it should break.
func (m *Moon) path() geom.Rect { return m.Body.Bounds().Grow(30 + m.Radius/3) }
