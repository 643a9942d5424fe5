package loop

import (
	"cmp"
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
