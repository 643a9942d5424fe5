//go:build !js

package drowse_test

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/drowse-engine/drowse"
)

// signal is a sprite, and an animation of four frames that last 100 ms each.
type signal struct {
	game
	drowse.Sprite
	cycle *drowse.Animation
	calls *journal
}

func newSignal(t *testing.T, x float32) signal {
	g := start(t)
	return signal{g, box(g.layer, 10, red, x, 50), traffic(g.app.Scene).Animation(10), new(journal)}
}

func (s signal) noteFrames() {
	for i := range s.cycle.Len() {
		s.OnFrame(s.cycle, i, func() { s.calls.add(i) })
	}
}

// stall runs one tick after d, as if the page had been frozen.
func (s signal) stall(d time.Duration) { s.engine().Tick(s.app.Now() + d) }

func seenAndUnseen(t *testing.T, test func(t *testing.T, s signal)) {
	for name, x := range map[string]float32{"in view": 50, "out of view": 5000} {
		t.Run(name, func(t *testing.T) { test(t, newSignal(t, x)) })
	}
}

func TestAnAnimationStartsAtAFrameAndTellsItsFrame(t *testing.T) {
	seenAndUnseen(t, func(t *testing.T, s signal) {
		s.SetFrame(2)
		equal(t, "without an animation", s.Frame(), -1)
		s.Play(s.cycle)
		s.Advance(150 * time.Millisecond)
		equal(t, "played plainly", s.Frame(), 1)
		s.SetFrame(-1)
		s.Advance(90 * time.Millisecond)
		equal(t, "the last frame has its whole time", s.Frame(), 3)
		s.Advance(20 * time.Millisecond)
		equal(t, "and then it loops", s.Frame(), 0)

		s.PlayOnce(s.cycle, s.calls.note("done"))
		s.SetFrame(2)
		s.Advance(180 * time.Millisecond)
		s.calls.want(t, "")
		s.Advance(40 * time.Millisecond)
		s.calls.want(t, "done")
		s.AssertAsleep()
	})
}

func TestAnimationSpeedChangesWithoutAJump(t *testing.T) {
	s := newSignal(t, 50)
	s.Play(s.cycle)
	s.Advance(150 * time.Millisecond)
	s.SetAnimationSpeed(0)
	s.AssertAsleep()
	s.Advance(time.Hour)
	s.wantPixel(50, 50, green)
	s.SetAnimationSpeed(0.1)
	equal(t, "ticks in the rest of the frame", s.over(450*time.Millisecond).Ticks, 0)
	s.Advance(100 * time.Millisecond)
	s.wantPixel(50, 50, blue)
	s.SetAnimationSpeed(-0.5)
	for _, want := range []drowse.Color{green, red, drowse.White, blue} {
		s.Advance(100 * time.Millisecond)
		s.wantPixel(50, 50, want)
		s.Advance(100 * time.Millisecond)
	}
	for speed, want := range map[float32]float32{inf: 1000, -inf: -1000, nan: 0, 1e-30: 0} {
		s.SetAnimationSpeed(speed)
		equal(t, "an odd speed", s.AnimationSpeed(), want)
		s.Advance(time.Second / 10)
		within(t, "its frame", s.Frame(), 0, 3)
	}
}

func TestPlayOnceRunsBackwardsWhicheverCallComesFirst(t *testing.T) {
	seenAndUnseen(t, func(t *testing.T, s signal) {
		s.noteFrames()
		s.PlayOnce(s.cycle, s.calls.note("done"))
		s.SetAnimationSpeed(-1)
		s.Advance(time.Second)
		s.PlayOnce(s.cycle, s.calls.note("done"))
		s.Advance(time.Second)
		s.calls.want(t, "3 2 1 0 done 3 2 1 0 done")
		s.PlayOnce(s.cycle, nil)
		s.SetAnimationSpeed(2)
		s.Advance(220 * time.Millisecond)
		s.calls.want(t, "0 1 2 3")
		s.AssertAsleep()
		equal(t, "playing", s.Playing(), nil)
	})
}

func TestAnEndedAnimationStaysEndedWhenItIsReversed(t *testing.T) {
	seenAndUnseen(t, func(t *testing.T, s signal) {
		s.SetAnimationSpeed(2)
		s.PlayOnce(s.cycle, nil)
		s.Advance(time.Second)
		s.SetAnimationSpeed(-1)
		s.AssertAsleep()
		equal(t, "frame", s.Frame(), -1)
	})
}

func TestAnUnseenSpriteWakesTheGameOnlyForItsEvents(t *testing.T) {
	s := newSignal(t, 5000)
	s.app.SetPower(drowse.Power{Always: drowse.Limits{HoldAnimations: true}})
	s.Play(s.cycle)
	steps := 0
	task := s.OnFrame(s.cycle, 2, func() { steps++ })
	s.Settle()
	work := s.over(4 * time.Second)
	equal(t, "events, ticks and frames", [3]int{steps, work.Ticks, work.Frames}, [3]int{10, 10, 0})
	equal(t, "allocations", testing.AllocsPerRun(5, func() { s.Advance(time.Second) }), 0)
	task.Stop()
	s.AssertAsleep()

	task = s.OnFrame(s.cycle, 2, func() {})
	s.Remove()
	s.AssertAsleep()
	equal(t, "the task outlives its sprite", task.Active(), false)
}

func TestSkippedFramesFireInOrderUpToABound(t *testing.T) {
	s := newSignal(t, 50)
	s.Play(s.cycle)
	s.SetFrame(1)
	s.noteFrames()
	s.stall(550 * time.Millisecond)
	s.calls.want(t, "1 2 3 0 1 2")
	s.stall(24 * time.Hour)
	s.calls.want(t, strings.TrimSpace(strings.Repeat("3 0 1 2 ", 8)))
	s.OnFrame(s.cycle, 0, func() { s.SetImage(nil) })
	s.stall(time.Second)
	s.calls.want(t, "3 0")
}

func TestSettingTheSameFrameAndSpeedLetsTheGameSleep(t *testing.T) {
	s := newSignal(t, 50)
	s.noteFrames()
	s.app.OnUpdate(func(drowse.Tick) {
		s.Play(s.cycle)
		s.SetAnimationSpeed(0)
		s.SetFrame(2)
	})
	s.AssertAsleep()
	s.calls.want(t, "2")
	s.wantPixel(50, 50, blue)
}

func TestEventsAreTheFramesThatWereEntered(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		equal(t, "seeding", seed.Set("1"), nil)
	}
	rapid.Check(t, func(r *rapid.T) {
		s := newSignal(t, 5000)
		var got []int
		for i := range 4 {
			s.OnFrame(s.cycle, i, func() { got = append(got, i) })
		}
		s.Play(s.cycle)
		s.stall(50 * time.Millisecond)
		position, want := 400_050, []int{0} // in milliseconds
		for range 12 {
			speed, wait := rapid.IntRange(-4, 4).Draw(r, "speed"), rapid.IntRange(1, 200).Draw(r, "wait")
			s.SetAnimationSpeed(float32(speed))
			for range wait {
				before := position / 100
				position += speed
				if position/100 != before {
					want = append(want, position/100%4)
				}
			}
			if elapsed := time.Duration(wait) * time.Millisecond; rapid.Bool().Draw(r, "ticks") {
				s.stall(elapsed)
			} else {
				s.engine().Idle(s.app.Now() + elapsed)
			}
		}
		s.stall(0)
		if !slices.Equal(got, want) || s.Frame() != position/100%4 {
			r.Fatalf("got %v and frame %d, want %v", got, s.Frame(), want)
		}
	})
}

func TestOnFrameRefusesAFrameThatDoesNotExist(t *testing.T) {
	s := newSignal(t, 50)
	for _, frame := range []int{-1, 4} {
		equal(t, "the panic", panicOf(func() { s.OnFrame(s.cycle, frame, func() {}) }), "drowse: the animation has no frame of that number")
	}
}

func TestAnEventThatFreezesTheAnimationHoldsItsOwnFrame(t *testing.T) {
	for name, freeze := range map[string]func(s signal, frozen bool){
		"by its speed": func(s signal, frozen bool) { s.SetAnimationSpeed(map[bool]float32{false: 1}[frozen]) },
		"by a pause":   func(s signal, frozen bool) { s.app.SetPaused(frozen) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSignal(t, 50)
			s.OnFrame(s.cycle, 1, func() { freeze(s, true) })
			s.noteFrames()
			s.PlayOnce(s.cycle, func() { s.calls.add("done") })
			s.stall(time.Second)
			s.calls.want(t, "0 1")
			if s.Frame() != 1 {
				t.Errorf("it holds frame %d", s.Frame())
			}
			freeze(s, false)
			s.Advance(3 * time.Second)
			s.calls.want(t, "2 3 done")
		})
	}
}
