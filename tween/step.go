package tween

import (
	"math"
	"slices"
	"time"
)

// Step describes a change, a pause, a call or a group of steps. It is a value: its methods return a
// copy, and it can be started any number of times. The zero Step does nothing.
type Step struct {
	length time.Duration
	// build makes the step's state for one tween. The easing is the enclosing group's.
	build func(t *Tween, ease Easing) track
}

// endless is the length of a step that repeats forever. Twice this length still fits in a Duration.
const endless = time.Duration(math.MaxInt64 / 4)

func clampDuration(d time.Duration) time.Duration { return min(max(d, 0), endless) }

func (s Step) newClip(t *Tween, ease Easing) clip {
	c := clip{track: pause(s.length), length: s.length, at: notStarted}
	if s.build != nil {
		c.track = s.build(t, ease)
	}
	return c
}

// Wait lets time pass. If nothing else moves, the game sleeps meanwhile.
func Wait(d time.Duration) Step { return Step{length: clampDuration(d)} }

// Call calls fn, and takes no time. It is not called on the way back of a [Step.Yoyo].
func Call(fn func()) Step {
	if fn == nil {
		return Step{}
	}
	return Step{build: func(t *Tween, _ Easing) track { return &call{t, fn} }}
}

// Sequence plays steps one after another. Time that is left over in a frame when one step ends goes
// to the next step.
func Sequence(steps ...Step) Step { return grouped(steps, true) }

// Parallel plays steps at the same time, and ends with the longest.
func Parallel(steps ...Step) Step { return grouped(steps, false) }

func grouped(steps []Step, sequential bool) Step {
	if len(steps) == 1 {
		return steps[0]
	}
	steps = slices.Clone(steps)
	starts := make([]time.Duration, len(steps))
	var length time.Duration
	for i, step := range steps {
		if sequential {
			starts[i] = length
		}
		length = max(length, clampDuration(starts[i]+step.length))
	}
	return Step{length, func(t *Tween, ease Easing) track {
		g := &group{starts: starts, clips: make([]clip, len(steps))}
		for i, step := range steps {
			g.clips[i] = step.newClip(t, ease)
		}
		return g
	}}
}

// Ease returns the step with an easing. Without an easing, a step runs at a constant speed. A
// group's easing applies to each of its steps that has none.
func (s Step) Ease(ease Easing) Step {
	return Step{s.length, func(t *Tween, _ Easing) track { return s.newClip(t, ease).track }}
}

// Yoyo returns the step followed by itself in reverse, which ends on the starting values.
func (s Step) Yoyo() Step {
	if s.length == endless {
		return s
	}
	return Step{clampDuration(2 * s.length), func(t *Tween, ease Easing) track { return &yoyo{s.newClip(t, ease)} }}
}

// Forever is the count for a [Step.Repeat] that ends only by [Tween.Stop], or with its
// node or scene. The game does not come to rest until then.
const Forever = -1

// Repeat returns the step played count times in total. Each repetition starts from the
// same values as the first.
func (s Step) Repeat(count int) Step {
	length := endless
	switch {
	case count == 0:
		return Step{}
	case count < 0 && s.length == 0:
		panic("drowse: a tween that takes no time cannot repeat forever; add a Wait")
	case count > 0 && s.length <= endless/time.Duration(count):
		length = s.length * time.Duration(count)
	}
	last := int64(count) - 1
	if count < 0 {
		last = math.MaxInt64
	}
	return Step{length, func(t *Tween, ease Easing) track { return &repeat{inner: s.newClip(t, ease), last: last} }}
}
