package loop

import (
	"testing"
	"time"
)

const ms = time.Millisecond

// machine plays 20 seconds on a 60 Hz screen. Each step of a simulation has a length and a cost, and the
// rest of a frame has a cost too. It returns the frames per second, and the game's speed in percent.
type machine struct {
	fixed              bool // the steps are the pacer's own
	length, cost, rest time.Duration
	stallEvery         int
}

func (m machine) play() (fps, speed int) {
	const run = 20 * time.Second
	var p Pacer
	if m.fixed {
		p.Fixed = m.length
	}
	var now, due, lost time.Duration
	for frames := 0; ; frames++ {
		if now >= run {
			return frames / 20, int(100 * (now - lost) / now)
		}
		step, steps := p.Begin(now)
		lost += p.Lost
		if !m.fixed {
			due += step
			steps, due = int(due/m.length), due%m.length
		}
		stepping := time.Duration(steps) * m.cost
		if m.stallEvery > 0 && frames%m.stallEvery == 0 {
			stepping += 300 * ms
		}
		p.Stepped(stepping)
		p.End(true)
		now += max(stepping+m.rest, defaultInterval)
	}
}

func TestAGameThatKeepsUpIsNotSlowed(t *testing.T) {
	for name, m := range map[string]machine{
		"cheap steps":          {length: time.Second / 60, cost: ms, rest: ms},
		"many short steps":     {length: time.Second / 240, cost: 3 * ms, rest: 3 * ms},
		"slow drawing":         {length: time.Second / 60, cost: 6 * ms, rest: 50 * ms},
		"a screen at 30 Hz":    {length: time.Second / 60, cost: 7 * ms, rest: 19 * ms},
		"a stall now and then": {length: time.Second / 60, cost: ms, rest: 31 * ms, stallEvery: 50},
	} {
		for _, m.fixed = range []bool{false, true} {
			if _, speed := m.play(); speed < 100 {
				t.Errorf("%s, fixed %v: the game runs at %d%%", name, m.fixed, speed)
			}
		}
	}
}

func TestAllTimeIsEitherSteppedOrLost(t *testing.T) {
	var p Pacer
	for tick := range 30 {
		if step, _ := p.Begin(time.Duration(tick) * 400 * ms); tick > 10 && (step != defaultInterval || step+p.Lost != 400*ms) {
			t.Fatalf("of 400 ms, %v were stepped and %v lost", step, p.Lost)
		}
		p.Stepped(390 * ms)
		p.End(true)
	}
}

func TestAGameThatCannotKeepUpSlowsDownEvenly(t *testing.T) {
	for _, rate := range []time.Duration{30, 60, 120} {
		for _, fixed := range []bool{false, true} {
			lastFPS, lastSpeed := 60, 100
			// load is the steps' share of real time, in percent, if none were dropped.
			for load := time.Duration(10); load <= 130; load += 5 {
				fps, speed := machine{fixed: fixed, length: time.Second / rate, cost: time.Second / rate * load / 100, rest: load * ms / 12}.play()
				if fps < lastFPS*4/5 || speed < lastSpeed*4/5 || fps < min(29, int(rate)*60/int(load)) {
					t.Errorf("rate %d, fixed %v: at a load of %d%% there are %d frames a second at %d%% speed, after %d at %d%%",
						rate, fixed, load, fps, speed, lastFPS, lastSpeed)
				}
				lastFPS, lastSpeed = fps, speed
			}
		}
	}
}
