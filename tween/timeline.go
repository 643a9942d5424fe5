package tween

import "time"

// notStarted is the position of a clip that has not begun, or was rewound.
const notStarted time.Duration = -1

// A track is the running form of a step. All motion is a seek along its time, in either
// direction, which is what makes leftover time, repeats and yoyos nest freely.
type track interface {
	// seek moves between two positions that differ. Only a live seek runs Call steps.
	seek(from, to time.Duration, live bool)
	// idle returns how far the position can move from at before anything has to happen.
	idle(at time.Duration, forward bool) time.Duration
}

// A clip is a track and its position.
type clip struct {
	track      track
	length, at time.Duration
}

func (c *clip) seek(to time.Duration, live bool) {
	to = min(max(to, notStarted), c.length)
	if to != c.at {
		from := c.at
		c.at = to
		c.track.seek(from, to, live)
	}
}

func (c *clip) idle(forward bool) time.Duration { return max(c.track.idle(c.at, forward), 0) }

type pause time.Duration

func (pause) seek(_, _ time.Duration, _ bool) {}

func (p pause) idle(at time.Duration, forward bool) time.Duration {
	if forward {
		return time.Duration(p) - at
	}
	return at
}

type call struct {
	tween *Tween
	fn    func()
}

func (c *call) seek(from, _ time.Duration, live bool) {
	if t := c.tween; live && from == notStarted && t.Active() {
		t.calling = true
		c.fn()
		t.calling = false
	}
}

func (*call) idle(time.Duration, bool) time.Duration { return 0 }

type group struct {
	clips  []clip
	starts []time.Duration
}

func (g *group) seek(from, to time.Duration, live bool) {
	for i := range g.clips {
		if to < from {
			i = len(g.clips) - 1 - i
		}
		g.clips[i].seek(to-g.starts[i], live)
	}
}

func (g *group) idle(at time.Duration, forward bool) time.Duration {
	least := pause(endless).idle(at, forward)
	for i := range g.clips {
		switch c := &g.clips[i]; {
		case forward && c.at != notStarted && c.at < c.length:
			least = min(least, c.idle(true))
		case !forward && c.at != notStarted:
			least = min(least, at-g.starts[i]-c.at+c.idle(false))
		}
	}
	return least
}

type yoyo struct{ inner clip }

func (y *yoyo) seek(from, to time.Duration, live bool) {
	turn := y.inner.length
	if from < turn && to >= turn || from > turn && to < turn {
		y.inner.seek(turn, live)
	}
	switch {
	case to == 2*turn:
		y.inner.seek(notStarted, false)
	case to > turn:
		y.inner.seek(2*turn-to, false)
	default:
		y.inner.seek(to, live)
	}
}

func (y *yoyo) idle(at time.Duration, forward bool) time.Duration {
	turn := y.inner.length
	if y.inner.at == notStarted {
		return 0
	}
	return y.inner.idle(forward && at < turn || !forward && at > turn)
}

type repeat struct {
	inner       clip
	round, last int64
}

// maxRounds limits the work of one seek over very short rounds. Further rounds are skipped.
const maxRounds = 1000

func (r *repeat) seek(_, to time.Duration, live bool) {
	length, goal := r.inner.length, r.last
	if to == notStarted {
		goal = 0
	} else if length > 0 {
		goal = min(int64(to/length), r.last)
		r.round = max(r.round, goal-maxRounds)
	}
	for ; r.round < goal; r.round++ {
		r.inner.seek(length, live)
		r.inner.seek(notStarted, false)
	}
	r.round = goal
	r.inner.seek(to-time.Duration(goal)*length, live)
}

func (r *repeat) idle(_ time.Duration, forward bool) time.Duration { return r.inner.idle(forward) }
