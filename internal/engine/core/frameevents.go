package core

import (
	"math"
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// mostLoopsMissed bounds the events that are made up for, as after a laptop has slept.
const mostLoopsMissed = 8

// frameEvents is the part of a playback that calls the game. One timer waits for the next frame
// that has a handler, so events do not depend on what is drawn.
type frameEvents struct {
	handlers []*frameHandler
	reached  int64      // the last frame whose events have been collected
	entering bool       // but its own have not been yet
	due      []dueEvent // collected, and yet to be called from next on
	next     int
	timer    *loop.Timer
	onTimer  func()
}

type dueEvent struct {
	*frameHandler
	serial int64
}

type frameHandler struct {
	animation *Animation
	index     int
	fn        func()
	task      loop.Task
}

// OnFrame calls fn each time that a sprite enters a frame of an animation.
func OnFrame(sprite scene.Ref, animation *Animation, index int, fn func()) *loop.Task {
	b, h := playbackOf(sprite), &frameHandler{animation: animation, index: index, fn: fn}
	b.settle()
	b.handlers = append(b.handlers, h)
	b.reschedule()
	h.task.OnStop(func() {
		b.handlers = slices.DeleteFunc(b.handlers, func(other *frameHandler) bool { return other == h })
		b.reschedule()
	})
	return &h.task
}

func (b *playback) stopHandlers() {
	for len(b.handlers) > 0 {
		b.handlers[0].task.Stop()
	}
}

func (b *playback) hasHandlers() bool {
	return slices.ContainsFunc(b.handlers, func(h *frameHandler) bool { return h.animation == b.player.animation })
}

func (b *playback) dropEvents() {
	clear(b.due)
	b.due, b.next = b.due[:0], 0
}

// collectEvents queues the handlers of the frames that have been entered since the last call.
func (b *playback) collectEvents() {
	from, to, step := b.reached, b.serial(), int64(1)
	if to < from {
		step = -1
	}
	if b.entering {
		from -= step
	}
	b.reached, b.entering = to, false
	if !b.hasHandlers() {
		return
	}
	for left := min((to-from)*step, mostLoopsMissed*b.length()); left > 0; left-- {
		serial := to - (left-1)*step
		index := b.indexOf(serial)
		for _, h := range b.handlers {
			if h.animation == b.player.animation && h.index == index {
				b.due = append(b.due, dueEvent{h, serial})
			}
		}
	}
}

// nextEvent returns the time of the next event, or of the end if the game waits for that, or else held.
func (b *playback) nextEvent() time.Duration {
	p, direction := b.player, b.direction()
	if !p.awaited {
		return held
	}
	if b.next < len(b.due) || b.finished() {
		return b.now()
	}
	frames := int64(math.MaxInt64) // from the one that was reached
	for _, h := range b.handlers {
		switch {
		case h.animation != p.animation:
		case b.entering && h.index == b.indexOf(b.reached):
			return b.now()
		default:
			frames = min(frames, int64(b.indexOf((int64(h.index)-b.reached)*direction-1))+1)
		}
	}
	switch {
	case direction == 0:
		return held
	case p.once && direction > 0:
		frames = min(frames, b.length()-b.reached)
	case p.once:
		frames = min(frames, b.reached+1)
	case frames == math.MaxInt64:
		return held
	}
	return b.timeOf(b.reached + frames*direction)
}

func (b *playback) setTimer() {
	at := b.nextEvent()
	if at == held {
		b.cancelTimer()
		return
	}
	if b.timer == nil {
		b.onTimer = b.fire
		b.timer = b.player.watch.Clock.Start(0, 0, loop.Cause{}, b.onTimer)
	}
	b.timer.Cause = b.player.cause
	b.timer.Reset(at, b.onTimer)
}

func (b *playback) cancelTimer() {
	if b.timer != nil {
		b.timer.Stop()
	}
}

func (b *playback) moving() bool { return b.speed != 0 && b.player.watch.Clock.Running() }

// fire calls the handlers that are due. One that stops the animation or moves it to another frame drops the rest.
// One that freezes it takes it back to its own frame, so that a hit-stop does not depend on the frame rate.
func (b *playback) fire() {
	b.collectEvents()
	wasMoving := b.moving()
	for b.next < len(b.due) {
		h := b.due[b.next]
		b.next++
		if h.task.Active() {
			h.fn()
		}
		lastOfFrame := b.next > 0 && (b.next == len(b.due) || b.due[b.next].serial != h.serial)
		if lastOfFrame && wasMoving && !b.moving() {
			b.seek(h.serial)
			b.entering, b.untouched = false, false
			b.reschedule()
		}
	}
	b.dropEvents()
	switch p := b.player; {
	case p == nil:
	case b.finished():
		p.finish()
	default:
		b.setTimer()
	}
}
