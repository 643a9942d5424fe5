package loop

import "time"

// catchUpBudget is how long a tick may always spend on steps that are due.
const catchUpBudget = 20 * time.Millisecond

// throttle keeps fixed steps from running away. A late tick has more of them due, which makes the next one
// later still. So they may take catchUpBudget, or as long as the rest of a frame, and any more game time is dropped.
type throttle struct {
	recent [8]tickCost
	ticks  int
}

type tickCost struct {
	step     time.Duration // of game time
	stepping time.Duration // what the fixed steps took
	interval time.Duration // until the next tick
}

func (t *throttle) current() *tickCost { return &t.recent[t.ticks%len(t.recent)] }

// longestStep ends the current tick after an interval, and returns the most game time that the next can afford.
func (t *throttle) longestStep(interval time.Duration) time.Duration {
	t.current().interval = interval
	// The worst tick is left out, so that one stall slows nothing.
	var sum, worst tickCost
	for _, c := range t.recent {
		sum = tickCost{sum.step + c.step, sum.stepping + c.stepping, sum.interval + c.interval}
		if c.stepping > worst.stepping {
			worst = c
		}
	}
	t.ticks++
	*t.current() = tickCost{}
	stepping := sum.stepping - worst.stepping
	if stepping <= 0 || t.ticks < len(t.recent) {
		return time.Hour
	}
	rest := (sum.interval - sum.stepping) / time.Duration(len(t.recent))
	return time.Duration(float64(max(catchUpBudget, rest)) * min(float64(sum.step-worst.step)/float64(stepping), 1000))
}
