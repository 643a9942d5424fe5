//go:build js

// Command physics is drowse's side of the physics benchmark. run.js builds it,
// loads it under Node and calls its exports; phaser.js is the same scene in Phaser.
package main

import (
	"math"
	"runtime"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
)

const (
	size      = 8
	pitch     = 10
	turnSteps = 30
)

var headings = [8]geom.Vec{{X: 40}, {X: 28, Y: 28}, {Y: 40}, {X: -28, Y: 28}, {X: -40}, {X: -28, Y: -28}, {Y: -40}, {X: 28, Y: -28}}

type crowd struct {
	world  *physics.World
	bodies []physics.Body
	steps  int
}

// Exports cannot pass pointers, so they name a crowd by its index here.
var crowds []*crowd

func main() { select {} }

func hash(v uint32) uint32 {
	v = (v ^ v>>16) * 0x45d9f3b
	v = (v ^ v>>16) * 0x45d9f3b
	return v ^ v>>16
}

// NewCrowd returns the id of a new crowd of n bodies.
//
//go:wasmexport newCrowd
func NewCrowd(n int32) int32 {
	cols := int32(math.Ceil(math.Sqrt(float64(n))))
	c := &crowd{world: physics.NewWorld(physics.Config{Bounds: geom.XYWH(0, 0, cols*pitch, cols*pitch)})}
	for i := range n {
		// Scattered, as a game's bodies are: the order of adding says nothing about position.
		place := int32(int64(i) * 7919 % int64(n))
		c.bodies = append(c.bodies, c.world.Add(physics.Def{
			Pos:      geom.V(place%cols*pitch+pitch/2, place/cols*pitch+pitch/2),
			Size:     geom.V(size, size),
			Velocity: headings[hash(uint32(i))%8],
			Bounce:   0.5,
		}))
	}
	crowds = append(crowds, c)
	return int32(len(crowds) - 1)
}

// Step changes the direction of a fraction of the bodies and runs one step.
//
//go:wasmexport step
func Step(id int32) {
	c := crowds[id]
	c.steps++
	for i := c.steps % turnSteps; i < len(c.bodies); i += turnSteps {
		c.bodies[i].SetVelocity(headings[hash(uint32(i+c.steps*len(c.bodies)))%8])
	}
	c.world.Advance(1.0 / 60)
}

// Touching counts the bodies that touch something.
//
//go:wasmexport touching
func Touching(id int32) (n int32) {
	for _, b := range crowds[id].bodies {
		if b.Touching() != 0 {
			n++
		}
	}
	return n
}

// Awake counts the bodies that are awake.
//
//go:wasmexport awake
func Awake(id int32) int32 {
	_, n := crowds[id].world.Count()
	return int32(n)
}

// Allocations counts the heap allocations so far.
//
//go:wasmexport allocations
func Allocations() int32 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int32(stats.Mallocs)
}
