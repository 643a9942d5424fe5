package physics

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// Config describes a world. The zero value is a top-down world without walls.
type Config struct {
	// Gravity is in pixels per second squared. Bodies stack along its larger axis.
	Gravity geom.Vec
	// Bounds keeps dynamic bodies inside. The default, which is also the maximum, is ±1,048,576.
	Bounds geom.Rect
	// Rate is the number of steps per second. The default is 60.
	Rate int
	// MaxSteps is the most steps that one Advance runs. Time beyond them is
	// dropped, so a slow machine gets a slow game and not a frozen one. The
	// default covers a fifteenth of a second.
	MaxSteps int
	// NoSleep keeps every dynamic body awake, to measure what sleep saves.
	NoSleep bool
	// MaxSlope is the steepest slope that counts as a floor, as its height over its width. The default
	// is 1.25, which is 51 degrees, and the maximum is 10.
	MaxSlope float32
}

// World holds bodies and tiles. Make one with [NewWorld].
type World struct {
	dt          float32
	maxSteps    int
	sleepSteps  int32
	noSleep     bool
	bounds      box
	gravityStep xy      // velocity that gravity adds in a step
	downAxis    int     // the larger axis of gravity
	downSign    float32 // its direction on that axis
	down        Sides   // the side that bodies stand on, or 0

	// A step iterates only over awake, which is packed and kept roughly in grid order. All other bodies
	// are in inactive, at their slot, and are found through an index.
	awake    []state
	inactive []state
	slots    []slot
	free     []int32

	dynamics [sizeClasses]int // how many there are of each class

	kinematic  []int32 // solids and sensors that move or were just placed
	unreported []int32 // bodies that Moved would not find in awake
	overridden []int32 // bodies whose force Steer changed

	solids, sensors, sleepers index
	reporters                 index // bodies that report contacts and are not awake
	lookup                    index // awake bodies, brought up to date only for queries
	scans                     int   // queries since the last step
	grid                      grid
	tiles                     tileGrid
	contacts                  contacts
	positions                 positions

	obstacles  []obstacle
	stacks     []uint64 // falling bodies: height, then awake index
	found      []int32
	toWake     []int32
	nearSolids []int32
	toSleep    []int32
	steered    []Body
	steering   Steering

	solidApproach float32 // how far solids may have come toward any body since the last step
	maxSolidMove  float32 // the longest move of a solid in this step
	steps         uint32
	carrier       int32   // the solid that is moving a body, and so is not in its way
	accumulator   float64 // time not yet stepped, in steps
	changed       bool    // the next step has contacts to report, even if nothing is awake
	running       bool    // whoever calls Advance knows that there is work
	hasLeaned     bool    // a body has pushed against something
	advancing     bool
	inOnStep      bool
	onWake        func()
	onStep        []func(dt float32)

	shapes   shapeSolver // nil while all bodies and tiles have been boxes
	balls    int         // dynamic circles
	maxSlope float32
}

// NewWorld returns an empty world.
func NewWorld(c Config) *World {
	require(c.Rate >= 0 && c.Rate <= 10000, "Config.Rate must be from 1 to 10000, or 0 for the default")
	require(c.MaxSteps >= 0, "Config.MaxSteps must not be negative")
	require(c.MaxSlope >= 0, "Config.MaxSlope must be zero or more")
	if c.MaxSlope == 0 {
		c.MaxSlope = 1.25
	}
	if c.Rate == 0 {
		c.Rate = 60
	}
	if c.MaxSteps == 0 {
		c.MaxSteps = (c.Rate + 14) / 15
	}
	if c.Bounds == (geom.Rect{}) {
		c.Bounds = c.Bounds.Grow(worldLimit)
	}
	require(!c.Bounds.Empty(), "Config.Bounds is empty; leave it zero for a world without walls")
	w := &World{
		dt:         1 / float32(c.Rate),
		maxSteps:   c.MaxSteps,
		sleepSteps: int32(max(c.Rate/3, 2*minAwakeSteps)),
		carrier:    none,
		noSleep:    c.NoSleep,
		maxSlope:   lesser(c.MaxSlope, 10),
		bounds:     box{finite("Config.Bounds", c.Bounds.Min, worldLimit), finite("Config.Bounds", c.Bounds.Max, worldLimit)},
	}
	w.SetGravity(c.Gravity)
	return w
}

// SetGravity changes gravity and wakes every body.
func (w *World) SetGravity(gravity geom.Vec) {
	g := finite("gravity", gravity, speedLimit)
	fall := xy{g[0] * w.dt, g[1] * w.dt}
	if fall == w.gravityStep {
		return
	}
	w.gravityStep, w.downAxis, w.down = fall, 1, 0
	if abs(g[0]) > abs(g[1]) {
		w.downAxis = 0
	}
	w.downSign = signOf(g[w.downAxis])
	if fall != (xy{}) {
		w.down = side(w.downAxis, w.downSign)
	}
	w.wakeWithin(w.bounds)
	w.notify()
}

// Advance simulates dt seconds. It runs the fixed steps that are due, at most Config.MaxSteps of
// them, and reports whether the world is still awake.
func (w *World) Advance(dt float32) (awake bool) {
	require(dt >= 0, "Advance needs a time of zero or more")
	require(!w.advancing, "Advance was called from inside OnStep or OnContact")
	w.advancing = true
	defer func() { w.advancing, w.inOnStep = false, false }()

	// With this tolerance, a screen that refreshes at the step rate gets one step in every frame.
	const due = 1 - 1e-4
	w.accumulator = math.Min(w.accumulator+float64(dt)/float64(w.dt), float64(w.maxSteps)+0.5)
	stepped := false
	for w.accumulator >= due && w.Awake() {
		w.accumulator = math.Max(w.accumulator-1, 0)
		w.inOnStep = true
		for _, f := range w.onStep {
			f(w.dt)
		}
		w.inOnStep = false
		w.step()
		stepped = true
	}
	if stepped {
		w.restoreForces()
	}
	w.running = w.Awake()
	if !w.running {
		w.accumulator = 0
	}
	return w.running
}

// Awake reports whether Advance has anything left to do.
func (w *World) Awake() bool { return len(w.awake) > 0 || len(w.kinematic) > 0 || w.changed }

// OnWake sets the function to call when a world at rest gets something to do.
// It is for whoever calls Advance, and replaces the one set before.
func (w *World) OnWake(f func()) { w.onWake = f }

// OnStep adds a function to call before each step, with the step's length.
// Logic placed here is the same at any frame rate. A world at rest has no steps.
func (w *World) OnStep(f func(dt float32)) { w.onStep = append(w.onStep, f) }

// Count returns the number of bodies, and how many dynamic ones are awake.
func (w *World) Count() (all, awake int) { return len(w.slots) - len(w.free), len(w.awake) }

// notify calls onWake if a world at rest now has work. Every change from outside ends with it.
func (w *World) notify() {
	if w.running || !w.Awake() {
		return
	}
	w.running = true
	if w.onWake != nil {
		w.onWake()
	}
}
