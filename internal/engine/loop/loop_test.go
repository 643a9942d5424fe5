package loop

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestJitterKeepsOneFixedStepAFrame(t *testing.T) {
	p := Pacer{Fixed: time.Second / 60}
	for i := range time.Duration(600) {
		if _, steps := p.Begin(i*time.Second/60 + i%3*time.Millisecond/2); steps != 1 {
			t.Fatalf("frame %d has %d steps", i, steps)
		}
		p.End(true)
	}
}

func TestAStallIsNotCaughtUp(t *testing.T) {
	for _, fixed := range []time.Duration{0, 10 * time.Millisecond} {
		for awake, want := range map[bool]time.Duration{true: longestStep, false: cmp.Or(fixed, defaultInterval)} {
			p := Pacer{Fixed: fixed}
			p.Begin(0)
			p.End(awake)
			if step, steps := p.Begin(time.Hour); step*time.Duration(steps) != want {
				t.Errorf("fixed %v, awake %v: %d steps of %v", fixed, awake, steps, step)
			}
		}
	}
}

func TestTimeThatStandsOrRunsBackwardsTakesNoStep(t *testing.T) {
	var p Pacer
	p.Begin(time.Second)
	p.End(true)
	for _, now := range []time.Duration{time.Second, 0} {
		if _, steps := p.Begin(now); steps != 0 {
			t.Errorf("at %v: %d steps", now, steps)
		}
	}
}

func TestALateTimerFiresOnceAndKeepsItsPhase(t *testing.T) {
	c, calls := Clock{Speed: 2}, 0
	c.Start(time.Second, time.Second, Cause{}, func() { calls++ })
	c.Advance(time.Minute + 100*time.Millisecond)
	c.Fire(func(Cause) {})
	if _, wait := c.Next(); calls != 1 || wait != 400*time.Millisecond {
		t.Errorf("%d calls, and the next in %v", calls, wait)
	}
}

func TestStoppedCallbacksDoNotPileUp(t *testing.T) {
	var l List[func()]
	for range 1000 {
		l.Add(Cause{}, nil).Stop()
	}
	if len(l.items) > 2 || l.Active() {
		t.Errorf("%d are kept", len(l.items))
	}
}

func TestReplacingCallbacksRarelyGoesThroughTheList(t *testing.T) {
	var l List[func()]
	var tasks []*Task
	for len(tasks) < 1000 || len(l.items) < cap(l.items) {
		tasks = append(tasks, l.Add(Cause{}, nil))
	}
	passes := 0
	for i := range 10 * len(tasks) {
		if len(l.items) == cap(l.items) {
			passes++
		}
		tasks[i%len(tasks)].Stop()
		tasks[i%len(tasks)] = l.Add(Cause{}, nil)
	}
	if passes > 11 || len(l.items) > 3*len(tasks) {
		t.Errorf("%d passes, and %d items for %d callbacks", passes, len(l.items), len(tasks))
	}
}

func TestTimersFireByTimeAndThenInTheOrderOfStarting(t *testing.T) {
	random, c := rand.New(rand.NewPCG(1, 2)), Clock{Speed: 1}
	var want, got []*Timer
	for range 200 {
		for range 20 {
			var timer *Timer
			timer = c.Start(time.Duration(random.IntN(30)), 0, Cause{}, func() { got = append(got, timer) })
			want = append(want, timer)
		}
		for range 15 {
			at := len(want) - 1 - random.IntN(min(len(want), 300))
			if want[at].Active() {
				want[at].Stop()
				want = slices.Delete(want, at, at+1)
			}
		}
		c.Advance(time.Duration(random.IntN(3)))
		c.Fire(func(Cause) {})
	}
	c.Advance(time.Hour)
	c.Fire(func(Cause) {})
	slices.SortStableFunc(want, func(a, b *Timer) int { return cmp.Compare(a.at, b.at) })
	if !slices.Equal(got, want) {
		t.Errorf("%d of %d timers fired, or not in order", len(got), len(want))
	}
}

func TestRestartingATimerMovesFewOthers(t *testing.T) {
	c, timers := Clock{Speed: 1}, make([]*Timer, 1<<12)
	for i := range timers {
		timers[i] = c.Start(time.Duration(i), 0, Cause{}, func() {})
	}
	for i := 0; i < len(timers); i += 97 {
		before := slices.Clone(c.timers.items)
		timers[i].Stop()
		c.Start(time.Duration(len(timers)-i), 0, Cause{}, func() {})
		moved := 0
		for at, timer := range c.timers.items {
			if timer != before[at] {
				moved++
			}
		}
		if moved > 2*13 { // twice the heap's height
			t.Fatalf("%d timers moved", moved)
		}
	}
}
