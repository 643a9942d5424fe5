package rules

import (
	"testing"

	"github.com/drowse-engine/drowse/geom"
)

// run plays for some seconds with the lantern wherever aim says.
func (g *Game) run(seconds int, aim func() geom.Vec) {
	for range seconds * stepsPerSecond {
		g.Lantern = aim()
		g.World.Advance(1.0 / stepsPerSecond)
	}
}

func at(p geom.Vec) func() geom.Vec { return func() geom.Vec { return p } }

func (g *Game) eastOfMoon() geom.Vec { return g.Moon.Body.Pos().Add(geom.V(150, 0)) }

// pushed returns how far a crowd, with some cards, moves the moon east in a few seconds.
func pushed(crowd int, cards ...Card) float32 {
	g := New(Options{Crowd: crowd})
	for _, c := range cards {
		g.Take(c)
	}
	g.run(6, at(g.Island.Start.Add(geom.V(-300, 0))))
	from := g.Moon.Body.Pos()
	g.run(5, g.eastOfMoon)
	return g.Moon.Body.Pos().X - from.X
}

func TestNumbersAndPorridgeMoveTheMoonFaster(t *testing.T) {
	few, fed, many := pushed(20), pushed(20, Porridge, Porridge), pushed(150)
	if few <= 0 || fed < 1.3*few || many < 2*few {
		t.Errorf("20 push it %.0f far, 20 with porridge %.0f, and 150 %.0f", few, fed, many)
	}
}

func TestTheLanternAloneMovesNothing(t *testing.T) {
	g := New(Options{})
	for i, f := range g.Folk {
		if f.Mood != Asleep {
			g.doze(i, 100)
		}
	}
	g.run(3, func() geom.Vec { return g.Island.Start.Add(geom.V(40, 0)) })
	if g.Moon.Body.Pos() != g.Island.Start {
		t.Errorf("the moon went to %v with %d awake", g.Moon.Body.Pos(), g.Awake)
	}
}

func TestAGateNeedsItsCrowd(t *testing.T) {
	for crowd, stage := range map[int]int{99: 0, 100: 1} {
		g := New(Options{Crowd: crowd})
		g.Moon.Body.SetPos(g.Meadow().Exit.Sub(geom.V(70, 0)))
		g.run(1, at(g.Meadow().Exit))
		if g.Stage != stage || g.Picks != stage {
			t.Errorf("with %d awake: stage %d and %d picks, want %d", crowd, g.Stage, g.Picks, stage)
		}
	}
}

func TestEveryMeadowHasFolkToSpare(t *testing.T) {
	for _, crowd := range []int{0, 1} {
		g := New(Options{Crowd: crowd})
		for _, m := range g.Island.Meadows {
			folk := 0
			for _, f := range g.Folk {
				if f.body.Pos().X < m.Area.Max.X {
					folk++
				}
			}
			for _, h := range g.Houses {
				if h.Body.Pos().X < m.Area.Max.X {
					folk += h.residents
				}
			}
			if folk < m.Need*5/4 {
				t.Errorf("with a crowd of %d, %s needs %d of %d", crowd, m.Name, m.Need, folk)
			}
		}
	}
}

func TestTheLargestCrowdFits(t *testing.T) {
	g := New(Options{Crowd: MaxCrowd})
	g.World.Advance(0.04)
	if g.Awake != MaxCrowd || !g.Meadow().Area.Contains(g.Center) {
		t.Errorf("%d are awake around %v", g.Awake, g.Center)
	}
}

func TestThoseLeftBehindDozeOffAndCanBeWoken(t *testing.T) {
	g := New(Options{})
	home := g.Center
	g.run(dozeAfter+1, at(geom.V(-3000, 0)))
	if g.Awake != 0 {
		t.Fatalf("%d stayed awake far from the lantern", g.Awake)
	}
	g.run(2, at(home))
	if g.Awake < firstFolk {
		t.Errorf("only %d woke again", g.Awake)
	}
}

func TestAHeaveBlowsACloudAway(t *testing.T) {
	for _, heave := range []bool{false, true} {
		g := New(Options{Crowd: 50})
		g.run(4, at(g.Center))
		g.Clouds[0].Pos = g.Center.Add(geom.V(20, 0))
		if heave {
			g.Heave()
		}
		before := g.Awake
		g.run(1, at(g.Lantern))
		if spared := g.Awake >= before; spared != heave {
			t.Errorf("heave %v: %d of %d are awake", heave, g.Awake, before)
		}
	}
}

func TestADealHasThreeCardsToTheLastPick(t *testing.T) {
	g := New(Options{})
	for range len(g.Stars) + len(g.Island.Meadows) {
		hand := g.Deal()
		best := hand[0]
		for _, c := range hand {
			if g.Level(c) == MaxLevel {
				t.Fatalf("%s was dealt at its top level", c.Name())
			}
			if g.Level(c) > g.Level(best) {
				best = c
			}
		}
		g.Take(best)
	}
}
