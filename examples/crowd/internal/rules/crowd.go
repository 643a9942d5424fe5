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
	// Family is the same for those from one camp or house.
	Family uint8

	body physics.Body
	// until is when a sleeper can be woken again, or when a walker who is left behind dozes off.
	until float32
}

const (
	runSpeed     = 175
	walkFraction = 0.8 // of the running speed
	agility      = 0.3 // the fraction of a change of course that one step makes
	dozeAfter    = 6   // seconds out of earshot before dozing off
)

func (g *Game) addFolk(pos geom.Vec, mood Mood, family int) physics.Body {
	i := len(g.Folk)
	body := g.World.Add(physics.Def{Pos: pos, Size: geom.V(18, 14), Drag: 3, Tag: i})
	g.Folk = append(g.Folk, Folk{Family: uint8(family), body: body})
	if mood != Asleep {
		g.wake(i)
	}
	return body
}

func (g *Game) wake(i int) {
	f := &g.Folk[i]
	f.Mood, f.until = Walking, g.Now+dozeAfter
	g.Awake++
}

func (g *Game) doze(i int, seconds float32) {
	f := &g.Folk[i]
	f.Mood, f.until = Asleep, g.Now+seconds
	f.body.SetForce(1)
	g.Awake--
}

// Spread returns the radius of the awake crowd when it stands close together.
func (g *Game) Spread() float32 { return 9.4 * sqrt(g.Awake) }

// Light returns the radius of the lantern's light.
func (g *Game) Light() float32 { return g.plainLight() * g.boost(Lantern, 0.22) }

func (g *Game) plainLight() float32 { return 125 + 0.47*g.Spread() }

// pace returns how fast the guided run and how hard each pushes. Folk at the back add their weight
// to those in front, so the force grows with the crowd.
func (g *Game) pace() (speed, force float32) {
	speed, force = runSpeed*g.boost(Slippers, 0.15), (2+float32(g.Guided)/30)*g.boost(Porridge, 0.6)
	if g.Heaving() {
		return speed * 1.5, force * 4
	}
	return speed, force
}

func (g *Game) stepCrowd() {
	light, spread := g.Light(), g.Spread()
	earshot := 850 + 1.5*spread
	speed, might := g.pace()
	meadow, shove := g.Island.meadowAt(g.Lantern), g.planShove()
	var sum geom.Vec
	guided, heard := 0, 0

	// In a crowd larger than the island's own population, only some of the folk steer in each step.
	turns := 1 + len(g.Folk)/8000
	g.turn = (g.turn + 1) % turns
	steering := min(1, agility*float32(turns))
	for i := g.turn; i < len(g.Folk); i += turns {
		f := &g.Folk[i]
		pos := f.body.Pos()
		dist := pos.Dist(g.Lantern)
		if f.Mood == Asleep {
			// Randomness makes a camp wake gradually.
			if dist < light && g.Now >= f.until && g.random.IntN(6) == 0 {
				g.wake(i)
				g.emit(Woke, pos)
			}
			continue
		}
		f.Mood = Walking
		if dist > earshot {
			if g.Now > f.until {
				g.doze(i, 0)
			}
			continue
		}
		heard, sum, f.until = heard+1, sum.Add(pos), g.Now+dozeAfter

		var course geom.Vec
		helps, pushing := shove.joins(pos), true
		if helps {
			course, pushing = shove.course(pos)
		} else if goal := g.Island.waypoint(pos, g.Lantern, meadow); goal != g.Lantern {
			course = goal.Sub(pos).Unit()
		} else {
			course = gather(g.Lantern.Sub(pos), dist, spread)
		}
		pace, force := speed*walkFraction, float32(1)
		if helps || dist < light {
			f.Mood, pace, guided = Guided, speed, guided+1
			if pushing {
				force = might
			}
		}
		f.body.SetForce(force)
		f.body.SetVelocity(f.body.Velocity().Lerp(course.Scale(pace), steering))
	}

	g.Guided = guided * turns
	if heard > 0 {
		g.Center = sum.Scale(1 / float32(heard))
	}
}

// gather returns the direction of someone whose offset to the lantern is given: toward the lantern from
// afar, and in a circle around it when near, because a crowd that all aimed at one point would pile up.
func gather(offset geom.Vec, dist, spread float32) geom.Vec {
	inward := offset.Scale(1 / (dist + 1))
	hurry := geom.Clamp((dist-0.75*spread)/(0.6*spread+20), 0, 1)
	return inward.Scale(hurry).Add(geom.V(inward.Y, -inward.X).Scale(0.35 * (1 - hurry)))
}
