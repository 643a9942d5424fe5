// Package rules is Moon Movers without pictures or sound: an island, a crowd that follows
// a lantern, and a moon to push from one end to the other.
package rules

import (
	"math"
	"math/rand/v2"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
)

// Positions are interpolated between physics steps, so a crowd looks smooth at half the usual rate.
const stepsPerSecond = 30

// notFolk tags the bodies that are not in Game.Folk. The others carry their index.
const notFolk = -1

// Options says how a game begins.
type Options struct {
	// Crowd, if set, is the number of folk at the start, all awake, on an island that fits them.
	Crowd int
	// Seed shuffles the cards. The island is always the same, so that times are comparable.
	Seed uint64
	// NoSleep is physics.Config.NoSleep.
	NoSleep bool
}

// EventKind is a kind of Event.
type EventKind int

// What can happen.
const (
	Woke EventKind = iota
	Dozed
	HouseBurst
	TreeFell
	Bleated
	StarFound
	Heaved
	GateBroke
	Won
)

// Event is something that deserves a sound or a sparkle.
type Event struct {
	What EventKind
	Pos  geom.Vec
	// Folk is how many a house held.
	Folk int
}

// Game is one night's play. It runs as its World is advanced.
type Game struct {
	World  *physics.World
	Island Island
	// OnEvent is called during a step.
	OnEvent func(Event)

	// Lantern is where the player holds the light.
	Lantern geom.Vec
	// Now is the seconds played.
	Now float32
	// Stage is the meadow that the moon has to leave next. Past the last, the game is won.
	Stage int
	// Picks is the number of cards that the player has earned and not yet taken.
	Picks int

	Folk []Folk
	// Awake counts the folk on their feet, and Guided those who are also in the light.
	Awake, Guided int
	// Center is the center of the awake crowd.
	Center geom.Vec

	Moon   Moon
	Houses []House
	Trees  []Tree
	Sheep  []Sheep
	Clouds []Cloud
	Stars  []Star

	levels  [cardCount]int
	turn    int
	heaved  float32 // when the last heave began
	random  *rand.Rand
	shuffle *rand.Rand
	nearby  []physics.Body
}

// New builds the island.
func New(o Options) *Game {
	g := &Game{
		Island:  newIsland(o.Crowd),
		OnEvent: func(Event) {},
		heaved:  -1000,
		random:  rand.New(rand.NewPCG(7, 1)),
		shuffle: rand.New(rand.NewPCG(o.Seed, 2)),
	}
	g.World = physics.NewWorld(physics.Config{Rate: stepsPerSecond, Bounds: g.Island.Bounds, NoSleep: o.NoSleep})
	if err := g.World.SetTiles(g.Island.tiles()); err != nil {
		panic(err) // MaxCrowd keeps the island far below the limit
	}
	g.populate(o.Crowd)
	g.World.OnStep(g.step) // the rams never rest, so neither does the world
	return g
}

func (g *Game) step(dt float32) {
	if g.Won() {
		return
	}
	g.Now += dt
	g.stepCrowd()
	g.stepMoon()
	g.stepHouses(dt)
	g.stepSheep()
	g.stepClouds(dt)
	g.stepStars()
}

// Won reports whether the moon is back in the sky.
func (g *Game) Won() bool { return g.Stage == len(g.Island.Meadows) }

func (g *Game) emit(what EventKind, pos geom.Vec) { g.OnEvent(Event{What: what, Pos: pos}) }

// Meadow returns the meadow that the moon has to leave next, or the last one.
func (g *Game) Meadow() *Meadow { return &g.Island.Meadows[min(g.Stage, len(g.Island.Meadows)-1)] }

// Progress returns the fraction of its route that the moon has covered, from 0 to 1.
func (g *Game) Progress() float32 {
	if g.Won() {
		return 1
	}
	return g.Island.Progress(g.Moon.Body.Pos())
}

const heaveSeconds = 1.1

// Heave makes the guided run and shove with all their might, if they have their breath back.
func (g *Game) Heave() {
	if g.Breath() < 1 {
		return
	}
	g.heaved = g.Now
	g.scatterClouds()
	g.ringBell()
	g.emit(Heaved, g.Lantern)
}

// Heaving reports whether a heave is going on.
func (g *Game) Heaving() bool { return g.Now < g.heaved+heaveSeconds }

// Breath returns how ready the crowd is for another heave, from 0 to 1.
func (g *Game) Breath() float32 { return min(1, (g.Now-g.heaved)*g.boost(Drum, 0.5)/7) }

// within returns a random point of a disc.
func (g *Game) within(center geom.Vec, radius float32) geom.Vec {
	return center.Add(geom.Polar(g.random.Float32()*2*math.Pi, radius*sqrt(g.random.Float32())))
}

func square(center geom.Vec, half float32) geom.Rect {
	return geom.Around(center, geom.V(2*half, 2*half))
}

func sqrt[T geom.Number](x T) float32 { return float32(math.Sqrt(float64(x))) }
