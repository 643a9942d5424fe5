package core

import (
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// stampAccount decides when a log of stamps is turned into pixels. Until then, a new stamp has the earlier
// ones under it drawn again. A checkpoint is made once that has cost as much as one would. Costs are in pixels drawn.
type stampAccount struct {
	squares map[int32]stampedSquare
	tick    int   // of the last stamp
	ticks   int   // with stamps
	rent    int64 // what drawing stamps again has cost
	weight  int64 // what drawing all once costs
	// After a failure, the same tick makes no further try below this many records.
	retryAt int
}

type stampedSquare struct {
	weight int64
	tick   int
}

const (
	// quadCost is for a stamp besides its pixels, waitCost for waiting for the GPU, and readCost for reading a pixel and sending it back.
	quadCost, waitCost, readCost = 200, 8 << 20, 32
	// mostStampTicks keeps each checkpoint small while a game stamps a little all the time.
	mostStampTicks = 120
	// These bound a log within one tick.
	mostStampRecords, mostStampWeight = 1 << 14, 1 << 27
)

// due is called before each stamp, with the records in the log.
func (c *stampAccount) due(tick, records int) bool {
	if tick != c.tick { // the GPU has had a frame's time to finish
		c.tick, c.ticks, c.retryAt = tick, c.ticks+1, 0
		price := waitCost + int64(len(c.squares))*readCost*scene.SquareSide*scene.SquareSide
		if c.ticks > mostStampTicks || c.rent > price {
			return true
		}
	}
	return records >= c.retryAt && (records >= mostStampRecords || c.weight >= mostStampWeight)
}

// add notes a stamp that covers a box of a texture.
func (c *stampAccount) add(box, texture frame.Box) {
	const side = scene.SquareSide
	if c.squares == nil {
		c.squares = map[int32]stampedSquare{}
	}
	for y := box.Y0 / side * side; y < box.Y1; y += side {
		for x := box.X0 / side * side; x < box.X1; x += side {
			key := y*texture.X1 + x
			square := c.squares[key]
			if square.tick != c.tick {
				c.rent += square.weight
			}
			weight := int64(quadCost + box.Intersect(frame.Box{X0: x, Y0: y, X1: x + side, Y1: y + side}).Area())
			c.squares[key], c.weight = stampedSquare{square.weight + weight, c.tick}, c.weight+weight
		}
	}
}

func (c *stampAccount) reset() {
	clear(c.squares)
	*c = stampAccount{squares: c.squares, tick: c.tick}
}

func (c *stampAccount) postpone(records int) { c.retryAt = records + mostStampRecords }
