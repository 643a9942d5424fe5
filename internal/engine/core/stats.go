package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Stats describes one tick. Its slices are reused by the next.
type Stats struct {
	// Causes says why the tick ran, and Next why another will. Next is empty for sleep.
	Causes, Next []loop.Cause
	// Deadline means that the game sleeps until Next's one cause is due, after Wait.
	Deadline bool
	Wait     time.Duration

	// Steps is how many times the updates ran.
	Steps                    int
	Drew                     bool
	DrawCalls, Pixels, Bytes int
	Damage                   []frame.Box
	Update, Render           time.Duration // with Trace
	// Visited is how much Store.Visited grew, up to the choice of the next deadline.
	Visited int
	// FullBecause is a phrase such as "the camera zoomed". It is empty unless the frame was a full one.
	FullBecause string

	changingCallbacks []loop.Cause
	fallback          loop.Cause // is the cause if no other is noted
}

// begin starts a tick, elapsed after the last. The last tick's Next becomes this
// tick's Causes, unless it was a deadline that has not been reached.
func (s *Stats) begin(elapsed time.Duration) {
	last := *s
	*s = Stats{Causes: last.Causes[:0], Next: last.Next[:0], changingCallbacks: last.changingCallbacks[:0], fallback: loop.Cause{What: "woken from outside"}}
	if last.Deadline && elapsed < last.Wait {
		s.fallback = last.Next[0] // a browser's timer may be early
	} else {
		s.Causes = append(s.Causes, last.Next...)
	}
}

func (s *Stats) note(cause loop.Cause) { s.Causes = addCause(s.Causes, cause) }

func (s *Stats) end() {
	if len(s.Causes) == 0 {
		s.note(s.fallback)
	}
}

func addCause(causes []loop.Cause, cause loop.Cause) []loop.Cause {
	const most = 16
	if len(causes) == most || slices.Contains(causes, cause) {
		return causes
	}
	return append(causes, cause)
}

func (s *Stats) count(f *frame.Frame) {
	s.Drew, s.Damage = len(f.Damage) > 0, f.Damage
	for _, box := range f.Damage {
		s.Pixels += box.Area()
	}
	for _, u := range f.Uploads {
		s.Bytes += 4 * len(u.Words)
	}
	for _, u := range f.Images {
		s.Bytes += 4 * u.From.Dx() * u.From.Dy()
	}
	for i := range f.Commands {
		if op := f.Commands[i].Op; op == frame.OpDraw || op == frame.OpBlit || op == frame.OpPass {
			s.DrawCalls++
		}
	}
}
