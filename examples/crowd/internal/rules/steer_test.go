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
	spread := 9.4 * sqrt(crowd)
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

func TestKeysKeepTheLanternInReachWithAnyCards(t *testing.T) {
	const levels = MaxLevel + 1
	for stage, m := range newIsland(0).Meadows {
		for _, crowd := range []int{m.Need / 3, 2 * m.Need} {
			g := behindTheMoon(stage, crowd)
			moon := g.Moon.Body.Pos()
			for hand := range int(math.Pow(levels, float64(cardCount))) {
				for c, rest := 0, hand; c < len(g.levels); c, rest = c+1, rest/levels {
					g.levels[c] = rest % levels
				}
				direction := geom.Polar(float32(hand%3-1)*math.Pi/4, 1)
				g.Steer(direction, 10)
				if ahead := g.Lantern.Sub(moon); ahead.Len() >= g.Moon.Reach() || ahead.Dot(direction) < g.Moon.Radius {
					t.Fatalf("%s, %d folk, cards %v: %v takes the lantern %v from the moon", m.Name, crowd, g.levels, direction, ahead)
				}
			}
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
