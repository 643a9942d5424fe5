package loop

import "time"

const (
	defaultInterval = time.Second / 60
	// longestStep bounds a tick's Dt, so a stall slows the game instead of teleporting it.
	longestStep = 100 * time.Millisecond
)

// Pacer turns the times of ticks into steps of game time.
type Pacer struct {
	// Fixed, if not zero, is the length of every step.
	Fixed time.Duration
	// MinInterval, if not zero, is the interval that a frame cap asks for.
	MinInterval time.Duration
	// Lost is the time that the last Begin dropped because fixed steps could not keep up.
	Lost time.Duration

	throttle       throttle
	started, awake bool
	last           time.Duration
	interval       time.Duration // between recent ticks
	accumulator    time.Duration // time that no fixed step has used yet
	due            time.Duration // when a capped game may tick again
}

// Begin starts a tick. It returns the length and the number of the steps to run.
// Time spent asleep is never stepped through: the first tick after it takes one step of the usual length.
func (p *Pacer) Begin(now time.Duration) (step time.Duration, steps int) {
	if !p.started {
		p.started, p.last, p.interval = true, now, defaultInterval
	}
	elapsed := max(now-p.last, 0)
	p.last += elapsed
	p.due += p.MinInterval
	if p.due < now || p.due > now+p.MinInterval+defaultInterval {
		p.due = now + p.MinInterval
	}
	step = min(elapsed, max(longestStep, 2*p.MinInterval))
	p.Lost = 0
	if !p.awake {
		step, p.accumulator, p.throttle = max(p.interval, p.MinInterval), 0, throttle{}
	} else if step > 0 {
		p.interval = min(step, 2*defaultInterval)
		if longest := max(p.throttle.longestStep(elapsed), defaultInterval, p.Fixed, p.MinInterval); step > longest {
			step, p.Lost = longest, elapsed-longest
		}
	}
	p.throttle.current().step += step
	if p.Fixed == 0 {
		return step, min(int(step), 1)
	}
	if !p.awake {
		return p.Fixed, 1
	}
	// The slack keeps a 60 Hz game on a 60 Hz screen at one step a frame, despite jitter.
	p.accumulator += step
	steps = int(max(p.accumulator+p.Fixed/8, 0) / p.Fixed)
	p.accumulator -= time.Duration(steps) * p.Fixed
	return p.Fixed, steps
}

// Stepped notes real time that this tick has spent on steps of a fixed length.
func (p *Pacer) Stepped(took time.Duration) { p.throttle.current().stepping += took }

// Fraction returns how much of the time until the next fixed step has passed. Without fixed steps it is 1.
func (p *Pacer) Fraction() float32 {
	if p.Fixed == 0 {
		return 1
	}
	return float32(p.accumulator+p.Fixed/8) / float32(p.Fixed)
}

// End says whether the next tick follows at once.
func (p *Pacer) End(awake bool) { p.awake = awake }

// Earliest returns how long a frame cap holds the next tick back.
func (p *Pacer) Earliest() time.Duration {
	if p.MinInterval == 0 {
		return 0
	}
	// The tick runs at the first screen refresh after the wait. The cap may have changed since Begin.
	return min(max(p.due-p.last-defaultInterval/2, 0), p.MinInterval)
}
