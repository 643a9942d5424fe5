package rules

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
)

// Mood is what one of the folk is doing.
type Mood uint8

// The moods. The guided are in the lantern's light: they run faster and push harder.
const (
	Asleep Mood = iota
	Walking
	Guided
)

// Folk is one little character. Its index is the tag of its body.
type Folk struct {
	Mood Mood
	// until is when a sleeper can be woken again, or when a walker who is left behind dozes off.
	until float32
}

const (
	runSpeed  = 175
	walkShare = 0.7 // of the running speed
	agility   = 0.3 // the share of a change of course that one step makes
	patience  = 6   // seconds out of earshot before dozing off
)

func (g *Game) addFolk(pos geom.Vec, mood Mood) physics.Body {
	g.Folk = append(g.Folk, Folk{})
	if mood != Asleep {
		g.wake(len(g.Folk) - 1)
	}
	return g.World.Add(physics.Def{Pos: pos, Size: geom.V(13, 10), Drag: 3, Tag: len(g.Folk) - 1})
}

func (g *Game) wake(i int) {
	g.Folk[i] = Folk{Walking, g.Now + patience}
	g.Awake++
}

func (g *Game) doze(i int, seconds float32) {
	g.Folk[i] = Folk{Asleep, g.Now + seconds}
	g.Awake--
}

// Spread returns the radius of the waking crowd when it stands close together.
func (g *Game) Spread() float32 { return 6.8 * sqrt(g.Awake) }

// Light returns the radius of the lantern's light.
func (g *Game) Light() float32 { return (125 + 0.55*g.Spread()) * g.boost(Lantern, 0.22) }

// pace returns how fast the guided run and how hard each pushes. Those behind lend
// their weight to those in front, so the force grows with the crowd.
func (g *Game) pace() (speed, force float32) {
	speed, force = runSpeed*g.boost(Slippers, 0.15), (2+float32(g.Guided)/40)*g.boost(Porridge, 0.6)
	if g.Heaving() {
		return speed * 1.5, force * 4
	}
	return speed, force
}

func (g *Game) stepCrowd() {
	light, spread := g.Light(), g.Spread()
	speed, force := g.pace()
	meadow := g.Island.meadowAt(g.Lantern)
	shove := g.planShove()
	var sum geom.Vec
	guided, heard := 0, 0

	g.World.Steer(square(g.Lantern, 800+1.5*spread), func(s *physics.Steering) {
		if s.Tag == notFolk {
			return
		}
		f, dist := &g.Folk[s.Tag], s.Pos.Dist(g.Lantern)
		if f.Mood == Asleep {
			// Chance makes a camp get up in a ripple.
			if dist < light && g.Now >= f.until && g.luck.IntN(6) == 0 {
				g.wake(s.Tag)
				g.OnEvent(Event{Woke, s.Pos})
			}
			return
		}
		heard, sum = heard+1, sum.Add(s.Pos)
		f.Mood, f.until = Walking, g.Now+patience
		pace := speed * walkShare
		if dist < light || shove.joins(s.Pos) {
			f.Mood, s.Force, pace = Guided, force, speed
			guided++
		}

		var course geom.Vec
		switch goal := g.Island.way(s.Pos, g.Lantern, meadow); {
		case shove.joins(s.Pos):
			var pushing bool
			if course, pushing = shove.course(s.Pos); !pushing {
				s.Force = 1
			}
		case goal != g.Lantern:
			course = goal.Sub(s.Pos).Unit()
		default:
			course = gather(g.Lantern.Sub(s.Pos), dist, spread)
		}
		s.Vel = s.Vel.Lerp(course.Scale(pace), agility)
	})

	g.Guided = guided
	if heard > 0 {
		g.Heart = sum.Scale(1 / float32(heard))
	}
	for i, f := range g.Folk {
		if f.Mood != Asleep && g.Now > f.until {
			g.doze(i, 0)
		}
	}
}

// gather returns the course of someone with the lantern at an offset: toward it from afar,
// and round it in a ring dance once there, since a crowd that all made for one point would heap up.
func gather(offset geom.Vec, dist, spread float32) geom.Vec {
	inward := offset.Scale(1 / (dist + 1))
	hurry := geom.Clamp((dist-0.55*spread)/(0.7*spread+20), 0, 1)
	return inward.Scale(hurry).Add(geom.V(inward.Y, -inward.X).Scale(0.35 * (1 - hurry)))
}
