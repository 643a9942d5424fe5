package rules

import (
	"math"
	"testing"

	"github.com/drowse-engine/drowse/geom"
)

var east = geom.V(1, 0)

// behindTheMoon returns a game in which a crowd has just brought the moon into a meadow.
func behindTheMoon(stage, crowd int) *Game {
	g := New(Options{Crowd: 1})
	for ; g.Stage < stage; g.Stage++ {
		g.Meadow().gate.Remove()
	}
	g.growMoon()
	m := g.Meadow()
	spread := (&Game{Awake: crowd}).Spread()
	g.Center = geom.V(m.Area.Min.X+spread+60, m.Exit.Y)
	for g.Awake < crowd {
		g.addFolk(g.within(g.Center, spread), Walking, 0)
	}
	g.Lantern = g.Center.Add(east.Scale(spread + g.Moon.Radius))
	g.Moon.Body.SetPos(g.Lantern)
	g.Moon.Lit = true
	return g
}

// hold holds the keys of a direction for some seconds, and returns the number of steps in which the moon was lit.
func (g *Game) hold(direction geom.Vec, seconds int) (lit int) {
	for range seconds * stepsPerSecond {
		g.Steer(direction, 1.0/stepsPerSecond)
		g.World.Advance(1.0 / stepsPerSecond)
		if g.Moon.Lit {
			lit++
		}
	}
	return lit
}

// settle lets the lantern come to rest, in a direction that is some degrees off the moon's way home.
func (g *Game) settle(degrees float32) (direction geom.Vec) {
	direction = g.moonGoal().Sub(g.Moon.Body.Pos()).Unit().Rotate(degrees * math.Pi / 180)
	g.Steer(direction, 10)
	return direction
}

func TestKeysPushOnlyWhenTheyMeanTo(t *testing.T) {
	for stage, m := range newIsland(0).Meadows {
		for _, c := range []struct {
			crowd         int
			lit, touching bool
			pushesUpTo    float32 // degrees
		}{
			{m.Need, true, true, 90},
			{m.Need, true, false, 90},
			{m.Need, false, true, 90},
			{m.Need, false, false, -1},
			{m.Need - 1, true, true, 45},
			{m.Need - 1, false, true, -1},
		} {
			g := behindTheMoon(stage, c.crowd)
			moon, gap := g.Moon.Body.Pos(), float32(5)
			if c.touching {
				gap = -5
			}
			g.Moon.Lit, g.Center = c.lit, moon.Sub(east.Scale(g.Spread()+g.Moon.Radius+gap))
			for degrees := float32(-135); degrees <= 180; degrees += 45 {
				direction := g.settle(degrees)
				ahead := g.Lantern.Sub(moon)
				pushes := ahead.Len() < g.Moon.Reach()
				if pushes != (max(degrees, -degrees) <= c.pushesUpTo) || pushes && ahead.Dot(direction) < g.Moon.Radius {
					t.Errorf("%s, %+v: steering %v degrees off takes the lantern %v from the moon", m.Name, c, degrees, ahead)
				}
			}
		}
	}
}

func TestCardsDoNotMoveTheLanternThatKeysSteer(t *testing.T) {
	g := behindTheMoon(0, 150)
	for _, degrees := range []float32{0, 180} { // pushing and leading
		clear(g.levels[:])
		g.settle(degrees)
		plain := g.Lantern
		for c := range g.levels {
			g.levels[c] = MaxLevel
		}
		g.settle(degrees)
		if g.Lantern != plain {
			t.Errorf("at %v degrees the cards take the lantern from %v to %v", degrees, plain, g.Lantern)
		}
	}
}

func TestKeysLeadTheCrowdFromJustOutsideTheLight(t *testing.T) {
	for _, crowd := range []int{10, 1000} {
		g := behindTheMoon(0, crowd)
		direction := g.settle(180)
		if lead := g.Lantern.Sub(g.Center).Dot(direction); lead < g.Light()+10 || lead > g.Light()+100 {
			t.Errorf("%d folk with a light of %v are led from %v ahead", crowd, g.Light(), lead)
		}
	}
}

func TestKeysRollTheMoonInEveryMeadow(t *testing.T) {
	if testing.Short() {
		t.Skip("it simulates forty crowds")
	}
	const seconds = 4
	for stage, m := range newIsland(0).Meadows {
		for lantern := range MaxLevel + 1 {
			for _, others := range []int{0, MaxLevel} {
				g := behindTheMoon(stage, m.Need)
				for c := range g.levels {
					g.levels[c] = others
				}
				g.levels[Lantern] = lantern
				from := g.Moon.Body.Pos()
				lit := g.hold(east, seconds)
				if rolled := g.Moon.Body.Pos().X - from.X; lit < seconds*stepsPerSecond || rolled < 100 {
					t.Errorf("%s, cards %v: the moon was lit in %d steps, and rolled %.0f", m.Name, g.levels, lit, rolled)
				}
			}
		}
	}
}

func TestKeysLetGoOfTheMoonAndTakeItAgain(t *testing.T) {
	for _, c := range []struct {
		crowd     int
		direction geom.Vec
		holds     bool
	}{
		{150, geom.V(-1, 0), false},
		{150, geom.V(0, -1), true},
		{50, geom.V(-1, 0), false},
		{50, geom.V(0, -1), false},
	} {
		g := behindTheMoon(0, c.crowd)
		g.hold(east, 1)
		g.hold(c.direction, 1)
		if g.Moon.Lit != c.holds {
			t.Errorf("%d folk steered to %v: the moon's Lit is %v", c.crowd, c.direction, g.Moon.Lit)
		}
		g.hold(east, 3)
		if !g.Moon.Lit {
			t.Errorf("%d folk steered to %v did not get the moon back", c.crowd, c.direction)
		}
	}
}
