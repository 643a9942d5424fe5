// Package particle emits sparks, smoke and confetti.
//
// An [Emitter] is one node that holds all its particles in a batch, in the same draw call as the
// sprites around it. It runs on its scene's clock, allocates nothing per frame in a steady state,
// and lets the game sleep once its last particle has died.
package particle

import (
	"math"
	"math/rand/v2"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/vector"
)

// Emitter is a node that holds particles. They are in the node's local coordinates, so moving the
// node moves them all. For a trail, leave the node where it is and move the point of the stream.
type Emitter struct {
	drowse.Node
	image  *drowse.Image
	config Config
	random rand.PCG
	tints  *[tintSteps]drowse.Color // over life
	alive  []vector.Particle        // the oldest first; any other order would make them flicker
	task   *drowse.Task

	rate             float64
	accumulator      float64 // the fraction of the stream's next particle that is due
	source, previous geom.Vec
}

// New adds an emitter whose particles show img. It has no particles until Burst or Stream is called.
func New(parent drowse.Parent, img *drowse.Image, config Config) *Emitter {
	e := &Emitter{image: img, config: config.withDefaults()}
	e.Node = parent.NewBatch(img, 0).Node
	e.tints = tintsOverLife(e.config.Colors, e.config.Alphas)
	e.random.Seed(config.Seed, 0)
	e.SetBlend(config.Blend)
	e.OnRemove(func() {
		e.task.Stop()
		e.alive = nil
	})
	return e
}

// Burst emits n particles from a point at once, or as many as Config.Max leaves room for.
func (e *Emitter) Burst(at geom.Vec, n int) {
	first := len(e.alive)
	for range min(n, e.config.Max-first) {
		e.alive = append(e.alive, e.newParticle(at))
	}
	e.writeBatch(first)
	e.wake()
}

// Stream emits particles from a point at a constant rate, and keeps the game awake, until it is
// called with a rate of zero. Call it again to move the point or change the rate. When the point
// moves, the particles of that frame are spread along its path.
func (e *Emitter) Stream(at geom.Vec, perSecond float32) {
	e.source = at
	if e.rate == 0 {
		e.previous = at
	}
	e.rate = 0
	if perSecond > 0 {
		e.rate = min(float64(perSecond), math.MaxInt32)
	}
	e.wake()
}

// Len returns the number of particles that are alive.
func (e *Emitter) Len() int { return len(e.alive) }

// Clear removes all particles and ends the stream.
func (e *Emitter) Clear() {
	e.alive, e.rate = e.alive[:0], 0
	e.task.Stop()
	e.writeBatch(0)
}

func (e *Emitter) busy() bool { return len(e.alive) > 0 || e.rate > 0 }

func (e *Emitter) wake() {
	if e.busy() && !e.task.Active() {
		e.task = ext.While(e.Scene(), loop.CauseHere("particles started"), e.step)
	}
}

func (e *Emitter) step(dt float32) bool {
	step := newStep(&e.config, dt)
	e.alive = vector.AdvanceParticles(e.alive, &step)
	e.emitStream(float64(dt))
	e.writeBatch(0)
	return e.busy()
}

// emitStream adds the stream's particles, each aged as if it had spawned exactly on time.
func (e *Emitter) emitStream(dt float64) {
	if e.rate == 0 {
		return
	}
	due := e.accumulator + e.rate*dt
	count := math.Floor(due)
	spawned := min(count, float64(e.config.Max-len(e.alive)))
	for i := 1.0; i <= spawned; i++ {
		age := (due - i*count/spawned) / e.rate
		p := e.newParticle(e.source.Lerp(e.previous, float32(age/dt)))
		if step := newStep(&e.config, float32(age)); p.Advance(&step) {
			e.alive = append(e.alive, p)
		}
	}
	e.accumulator, e.previous = due-count, e.source
}
