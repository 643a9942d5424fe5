package rules

import "github.com/drowse-engine/drowse/geom"

const (
	lanternSpeed = 900
	// The lantern's distance from the moon, as fractions of the ring's radius. Both keep clear of the
	// ring itself, so that a rolling moon does not cross the lantern.
	insideRing, outsideRing = 0.7, 1.1
	// leadBeyondLight is how far the light's edge stays ahead of the crowd's center.
	leadBeyondLight = 40
	// The cosines of the widest angles from the moon's way home that still mean a push: about 73 degrees
	// for a crowd that is too small, and 120 for one that is large enough.
	narrowPush, widePush = 0.3, -0.5
)

// Steer carries the lantern in a direction for dt seconds, for a player who has keys and cannot point.
// The lantern settles inside the moon's ring if the direction means a push, and ahead of the crowd otherwise.
func (g *Game) Steer(direction geom.Vec, dt float32) {
	moon, reach := g.Moon.Body.Pos(), g.Moon.Reach()
	goal := moon.Add(direction.Scale(insideRing * reach))
	if !g.meansPush(direction) {
		// Cards do not lengthen the lead, or the lantern would leave the screen.
		goal = g.Center.Add(direction.Scale(g.plainLight() + leadBeyondLight))
		// A lantern in the ring would take hold of the moon, so it goes on to the far side.
		const step = 10
		for goal.Dist(moon) < outsideRing*reach {
			goal = goal.Add(direction.Scale(step))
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
		return g.Moon.Lit && homeward > narrowPush
	}
	// A crowd that runs into the moon takes hold of it, even if the lantern is already past the ring.
	touching := g.Center.Dist(moon) < g.Spread()+g.Moon.Radius
	return (g.Moon.Lit || touching) && homeward > widePush
}
