package rules

import "github.com/drowse-engine/drowse/geom"

// Objective is what the player should do next.
type Objective int

// The objectives.
const (
	WakeSleepers Objective = iota
	KnockOnHouse
	FetchMoon
	PushMoon
)

// Hint returns what to do next, and where.
func (g *Game) Hint() (Objective, geom.Vec) {
	m := g.Meadow()
	goal := g.moonGoal()
	// A few naps on the way are no reason to let go of the moon. Nor should it be left to block a bridge.
	rolling := g.Moon.Lit && !g.AtExit() && (g.Awake > m.Need*3/4 || goal != m.Exit)
	switch {
	case g.Awake < m.Need && !rolling:
		return g.nearestRecruits(m.Area.Max.X)
	case !g.Moon.Lit:
		return FetchMoon, g.Moon.Body.Pos()
	}
	return PushMoon, goal
}

// moonGoal returns where the moon has to roll next: over the bridge behind a broken gate, or to the exit.
func (g *Game) moonGoal() geom.Vec {
	here := g.Island.meadowAt(g.Moon.Body.Pos())
	if m := &g.Island.Meadows[here]; here < g.Stage && !m.Bridge.Empty() {
		return m.Bridge.At(geom.V(1, 0.5))
	}
	return g.Meadow().Exit
}

// nearestRecruits finds the best place west of a limit for more folk: a house, or the patch of
// ground with the most sleepers relative to its distance.
func (g *Game) nearestRecruits(limit float32) (objective Objective, at geom.Vec) {
	var best float32
	consider := func(e Objective, p geom.Vec, folk int) {
		if worth := sqrt(folk) / (100 + p.Dist(g.Center)); p.X < limit && worth > best {
			best, objective, at = worth, e, p
		}
	}
	at = g.Center
	for _, h := range g.Houses {
		if h.Body.Alive() {
			consider(KnockOnHouse, h.Body.Pos(), h.residents)
		}
	}
	const patch = 250
	bounds := g.Island.Bounds
	for x := bounds.Min.X; x < limit; x += patch {
		for y := bounds.Min.Y; y < bounds.Max.Y; y += patch {
			if n, middle := g.sleepersIn(geom.XYWH(x, y, patch, patch)); n > 0 {
				consider(WakeSleepers, middle, n)
			}
		}
	}
	return objective, at
}

// sleepersIn counts the folk in an area who can be woken now, and finds their center.
func (g *Game) sleepersIn(area geom.Rect) (n int, middle geom.Vec) {
	g.nearby = g.World.Query(g.nearby[:0], area, 0)
	for _, b := range g.nearby {
		if i := b.Tag(); i != notFolk && g.Folk[i].Mood == Asleep && g.Now >= g.Folk[i].until {
			n++
			middle = middle.Lerp(b.Pos(), 1/float32(n))
		}
	}
	return n, middle
}
