package inspect

import (
	"strconv"
	"time"

	"github.com/drowse-engine/drowse/geom"
)

// Report describes one tick.
type Report struct {
	// Causes is why the tick ran.
	Causes []Cause
	// Asleep is whether the game now stops asking for frames.
	Asleep bool
	// Next is why the game stays awake. If the game is asleep, Next is the timer or animation that will
	// wake it after Wait. If Next is empty, only input, a message or a post will wake it.
	Next []Cause
	Wait time.Duration

	// Damage is what the tick repainted, in the screen's coordinates. It is empty if nothing was drawn.
	Damage []geom.Rect
	// FullBecause says why all of the canvas was repainted, in a phrase such as "the camera zoomed".
	// It is empty if only patches were, or nothing. The wording may change in a later release.
	FullBecause string
	// DrawCalls includes the draw calls for caches and render textures.
	DrawCalls int
	// Pixels is the number of canvas pixels repainted, and Bytes the number of bytes uploaded to the GPU.
	Pixels, Bytes int
	// Visited is the number of records, such as sprites, glyphs and tiles, that the engine examined.
	Visited int
	// TextureBytes is the memory that images, caches and render textures take on the GPU.
	TextureBytes int
	// Update is the time spent in callbacks and in finding their changes. Render is the time spent
	// planning and submitting the frame, without the GPU's time. Browsers round both.
	Update, Render time.Duration
}

// Cause is a reason for a tick.
type Cause struct {
	// What is a phrase such as "tween started" or "input".
	What string
	// File and Line are where the game's own code caused the tick, if it did. File has no folder.
	File string
	Line int
}

// String returns a phrase such as "tween started at hud.go:41".
func (c Cause) String() string {
	if c.File == "" {
		return c.What
	}
	return c.What + " at " + c.File + ":" + strconv.Itoa(c.Line)
}
