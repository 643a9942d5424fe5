package rules

import "github.com/drowse-engine/drowse/geom"

const lanternSpeed = 900

// Steer carries the lantern in a direction for dt seconds, for a player who has keys and cannot point.
// The lantern settles inside the moon's ring if the direction means a push, and ahead of the crowd otherwise.
func (g *Game) Steer(direction geom.Vec, dt float32) {
	moon, reach := g.Moon.Body.Pos(), g.Moon.Reach()
	goal := moon.Add(direction.Scale(0.7 * reach))
	if !g.meansPush(direction) {
		// Cards do not lengthen the lead, or the lantern would leave the screen.
		goal = g.Center.Add(direction.Scale(g.plainLight() + 40))
		for goal.Dist(moon) < 1.1*reach {
			goal = goal.Add(direction.Scale(10))
		}
	}
	g.Lantern = g.Lantern.Toward(goal, lanternSpeed*dt)
}

// meansPush reports whether steering in a direction rolls the moon. Steering away from its goal lets go
// of it. So does steering sideways while the crowd is too small, because it has to go and wake more folk.
func (g *Game) meansPush(direction geom.Vec) bool {
	moon := g.Moon.Body.Pos()
	homeward := direction.Dot(g.moonGoal().Sub(moon).Unit())
	if g.Awake < g.Meadow().Need {
		return g.Moon.Lit && homeward > 0.3
	}
	touching := g.Center.Dist(moon) < g.Spread()+g.Moon.Radius
	return (g.Moon.Lit || touching) && homeward > -0.5
}
