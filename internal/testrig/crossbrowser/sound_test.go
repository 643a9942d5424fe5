//go:build !js

package crossbrowser

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/art"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

const beepSeconds = 0.3

func soundGame(t *testing.T) *site.Site {
	level, assets := art.Silence(beepSeconds), t.TempDir()
	level.Add(0, beepSeconds, func(float64) float64 { return 0.5 })
	for _, name := range []string{"beep.wav", "thème #1.wav"} {
		check(t, os.WriteFile(filepath.Join(assets, name), level.WAV(), 0o666))
	}
	return build(t, "../devices/testdata/devices", assets)
}

func TestTheFirstClickUnlocksSoundAndLeavesItAsleep(t *testing.T) {
	const watch = `window.AudioContext = class extends AudioContext {
		constructor() { super(); window.context = this; }
		suspend() { window.suspendedFrom = this.state; return super.suspend(); }
	};`
	game := soundGame(t)
	in(t, others, func(t *testing.T, p tab) {
		play(p, serve(t, game, watch)+"?test=sound")
		expect(t, p, "window.context", "undefined")
		p.Click(100, 100)
		p.WaitFor(`window.suspendedFrom === "running" && context.state === "suspended"`)
		p.AssertAsleep()
	})
}

func TestSoundPlaysWholeAndThenSleeps(t *testing.T) {
	const centered = 0.5 / math.Sqrt2 // the beep's level in each speaker
	tally, err := os.ReadFile("testdata/tally.js")
	check(t, err)
	game := soundGame(t)

	in(t, others, func(t *testing.T, p tab) {
		fallsAsleep := func() {
			p.WaitFor(`window.context?.state === "suspended"`)
			p.AssertAsleep()
		}
		play(p, serve(t, game, string(tally))+"?test=sound")
		p.Click(100, 100)
		fallsAsleep()
		var heard struct{ Bursts, Seconds, Level float64 } // since the page opened
		for beeps := 1.0; beeps <= 2; beeps++ {            // each wakes the suspended context
			do(p, `game.send("do", "beep")`)
			logged(t, p, "ended")
			fallsAsleep()
			before := heard.Seconds
			p.Eval("heard()", &heard)
			if heard.Bursts != beeps || math.Abs(heard.Seconds-before-beepSeconds) > 0.005 || math.Abs(heard.Level-centered) > 0.01 {
				t.Errorf("after %v beeps, heard %+v", beeps, heard)
			}
		}
		do(p, `game.send("do", "music")`)
		p.WaitFor(`context.state === "running"`)
		p.Click(100, 100) // WebKit holds back a stream that starts long after the last gesture
		p.WaitFor("heard().bursts > 2")
		do(p, `game.send("do", "stop")`)
		fallsAsleep()
	})
}
