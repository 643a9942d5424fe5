package loop

import "time"

const (
	usualInterval = time.Second / 60
	// longestStep bounds a tick's Dt, so a stall slows the game instead of teleporting it.
	longestStep = 100 * time.Millisecond
)

// Pacer turns the times of ticks into steps of game time.
type Pacer struct {
	// Fixed, if not zero, is the length of every step.
	Fixed time.Duration
	// Least, if not zero, is the interval that a frame cap asks for.
	Least time.Duration

	started, awake bool
	last           time.Duration
	interval       time.Duration // between recent ticks
	owed           time.Duration // to the next fixed step
	due            time.Duration // when a capped game may tick again
}

// Begin starts a tick. It returns the length and the number of the steps to run.
// Time spent asleep is never stepped through: the first tick after it takes one usual step.
func (p *Pacer) Begin(now time.Duration) (step time.Duration, steps int) {
	if !p.started {
		p.started, p.last, p.interval = true, now, usualInterval
	}
	elapsed := max(now-p.last, 0)
	p.last += elapsed
	if p.due += p.Least; p.due < now || p.due > now+p.Least+usualInterval {
		p.due = now + p.Least
	}
	step = min(elapsed, max(longestStep, 2*p.Least))
	if !p.awake {
		step, p.owed = max(p.interval, p.Least), 0
	} else if step > 0 {
		p.interval = min(step, 2*usualInterval)
	}
	if p.Fixed == 0 {
		return step, min(int(step), 1)
	}
	if !p.awake {
		return p.Fixed, 1
	}
	// The slack keeps a 60 Hz game on a 60 Hz screen at one step a frame, despite jitter.
	p.owed += step
	steps = int(max(p.owed+p.Fixed/8, 0) / p.Fixed)
	p.owed -= time.Duration(steps) * p.Fixed
	return p.Fixed, steps
}

// End says whether the next tick follows at once.
func (p *Pacer) End(awake bool) { p.awake = awake }

// Earliest returns how long a frame cap holds the next tick back.
func (p *Pacer) Earliest() time.Duration {
	if p.Least == 0 {
		return 0
	}
	// The tick runs at the first screen refresh after the wait. The cap may have changed since Begin.
	return min(max(p.due-p.last-usualInterval/2, 0), p.Least)
}
