//go:build !js

package web_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func (l lab) assertIdle() {
	l.t.Helper()
	l.AssertAsleep()
	entries := l.get("spy.entries")
	l.do("await probe.watch(100, 3)")
	l.expect("spy.entries", entries)
}

func TestIdleRunsNothingEvenAfterGarbageCollections(t *testing.T) {
	l := play(t, options{})
	l.assertIdle()
	if l.ask("garbage", "") != "true" {
		t.Fatal("no collection ran")
	}
	l.assertIdle()
	l.ask("collect", "")
	l.ask("move", "")
	l.shows(red, hero(32))
	l.assertIdle()
}

func TestASteadyFrameAllocatesNothingAndItsCallsDoNotGrow(t *testing.T) {
	l := play(t, options{Script: "WebGL2RenderingContext.prototype.drawElements = () => {};"}) // painting only takes time
	var allocations, calls [2]int
	for i, count := range []string{"10", "50000"} {
		if _, err := fmt.Sscan(l.ask("crowd", count), &allocations[i], &calls[i]); err != nil {
			t.Fatal(err)
		}
	}
	// The first reading stops the world, after which Go's scheduler runs once and allocates its event.
	if allocations[0] > 1 || allocations[1] > 1 {
		t.Errorf("30 frames made %v allocations", allocations)
	}
	if calls[0] == 0 || calls[0] != calls[1] {
		t.Errorf("10 frames called JavaScript %v times", calls)
	}
}

func TestWorkStartedInATickRunsAndShows(t *testing.T) {
	l := play(t, options{})
	moved := 0
	run := func(ways ...string) {
		for _, way := range ways {
			if got := l.ask(way, ""); got != "ran" {
				t.Errorf("%s answered %q", way, got)
			}
			moved += 16
		}
		l.shows(red, hero(moved))
	}
	run("goroutine", "AfterFunc", "Sleep", "After", "callback", "outside", "After outside")
	l.ask("park", "") // with a goroutine alive, ticks enter Go another way
	run("goroutine", "AfterFunc", "Sleep", "After", "callback", "channel")
	l.assertIdle()
}

// pace is what the page did while it drew some frames.
type pace struct {
	browsertest.Counts
	Entries int
	Seconds float64
}

func (l lab) pace(frames int, meanwhile string) (p pace) {
	l.t.Helper()
	l.Eval(fmt.Sprintf(`(async () => {
		const read = () => ({ ...probe.counts, entries: spy.entries, seconds: performance.now() / 1000 });
		const before = read();
		while (probe.counts.frames < before.frames + %d) { %s; await probe.watch(10, 0) }
		return Object.fromEntries(Object.entries(read()).map(([name, value]) => [name, value - before[name]]));
	})()`, frames, meanwhile), &p)
	return p
}

func TestASlowAnimationWakesOnlyForItsFrames(t *testing.T) {
	l := play(t, options{})
	l.ask("animate", "")
	l.pace(2, "")
	// A loaded machine may wake less often, but never more.
	if p := l.pace(4, ""); float64(max(p.RAF, p.Timers, p.Entries)) > 4*p.Seconds+2 || p.Timers < 3 {
		t.Errorf("at 4 fps the page ran %+v", p)
	}
}

func TestAFrameCapWaitsOnATimerAndHoldsInputBack(t *testing.T) {
	l := play(t, options{})
	l.ask("cap", "")
	l.ask("spin", "")
	flood := `game.send("echo"); dispatchEvent(new KeyboardEvent("keydown", { code: "KeyQ" })); dispatchEvent(new KeyboardEvent("keyup", { code: "KeyQ" }))`
	for _, meanwhile := range []string{"", flood} {
		// Waiting by animation frames would run several for each that draws.
		if p := l.pace(8, meanwhile); float64(p.RAF) > 10*p.Seconds+3 || p.RAF > p.Frames+1 {
			t.Errorf("under a cap of 10 fps the page ran %+v", p)
		}
	}
}

func TestPowerLimitsFollowTheDevice(t *testing.T) {
	l := play(t, options{Ratio: 2, Script: `
		window.battery = Object.assign(new EventTarget(), { charging: true });
		navigator.getBattery = async () => battery;`})
	canvasWidth := func(want int) {
		t.Helper()
		l.WaitFor(fmt.Sprint(`document.querySelector("canvas").width === `, want))
		if got := l.clickAt(33, 47); got != "33,47 true" {
			t.Errorf("on a canvas %d wide, a click is at %s", want, got)
		}
	}
	l.ask("save power", "")
	canvasWidth(640)
	l.do(`battery.charging = false; battery.dispatchEvent(new Event("chargingchange"))`)
	canvasWidth(320)
	l.do(`battery.charging = true; battery.dispatchEvent(new Event("chargingchange"))`)
	canvasWidth(640)
	browsertest.Call(l.Page, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	l.WaitPainted()
	canvasWidth(320)
}

func TestATouchScreenIsKnownBeforeAnyTouch(t *testing.T) {
	for _, touch := range []bool{false, true} {
		play(t, options{Touch: touch}).waitAnswer("status", fmt.Sprint("TouchScreen:", touch))
	}
}

func TestAHiddenTabWorksWithoutFrames(t *testing.T) {
	l := play(t, options{})
	l.KeyDown("KeyW")
	l.logged("+KeyW")
	l.SetHidden(true)
	l.waitAnswer("status", "Visible:false")
	before := l.Counts()
	for _, way := range []string{"goroutine", "After", "AfterFunc"} {
		l.ask(way, "")
	}
	if did := l.Counts().Since(before); did.RAF+did.GLCalls > 0 {
		t.Errorf("the hidden tab ran %+v", did)
	}
	l.AssertAsleep()
	l.SetHidden(false)
	l.logged("-KeyW")
	l.shows(red, hero(48))
	l.AssertAsleep()
}

func TestFailuresShowAsText(t *testing.T) {
	const markup = "<b>café</b> & co"
	const blocked = "drowse: a callback blocked"
	l := blank(t)
	for _, c := range []struct{ params, script, want string }{
		{`error: "` + markup + `"`, "", markup},
		{`panic: "` + markup + `"`, "", "panic: " + markup},
		{`load: "gone.png"`, "", "load gone.png: the server answered 404"},
		{"", `game.send("panic", "` + markup + `")`, "panic: " + markup},
		{"", `await game.ask("park"); game.send("panic", "` + markup + `")`, "panic: " + markup},
		{"", `await game.ask("timers"); game.send("panic in a goroutine", "` + markup + `")`, "panic: " + markup},
		{"", `game.send("block on a timer")`, blocked},
		{"", `game.send("block on a channel")`, blocked},
		{"", `await game.ask("park"); game.send("block on a timer")`, blocked},
		{"", `HTMLCanvasElement.prototype.getContext = () => null`, "This game needs WebGL2"},
	} {
		l.do(`window.game?.destroy(); window.game = start(document.body, { params: {` + c.params + `} });` + c.script)
		l.WaitFor(`document.querySelector("[role=alert]")`)
		text := l.Text()
		if !strings.HasPrefix(text, c.want) || strings.HasPrefix(text, "panic") && !regexp.MustCompile(`\nat .*testdata/lab/`).MatchString(text) {
			t.Errorf("with {%s} %s the page says %.300q, want %q", c.params, c.script, text, c.want)
		}
		if c.params != "" {
			l.expect(`game.ready.catch((error) => error.message === document.querySelector("[role=alert]").textContent)`, "true")
		}
		l.expect(`document.querySelector("b, progress")`, "null")
		l.expect(`probe.watch(0, 1).then((left) => left.raf + left.timers)`, "0")
		if len(l.Errors()) == 0 {
			t.Errorf("%q is not in the console", c.want)
		}
	}
}

// Without a limit each frame would be 100 ms of game time, and take 300.
func TestASimulationThatCannotKeepUpGetsShortSteps(t *testing.T) {
	var advanced, clock int
	answer := play(t, options{}).ask("overload", "")
	if _, err := fmt.Sscan(answer, &advanced, &clock); err != nil || advanced < 10 || advanced > 30 || clock > 40 {
		t.Errorf("ten frames advanced the simulation and the clock by these sixtieths of a second: %s", answer)
	}
}
