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

// listenEarly gives the game a context whose recorder was loaded with the page.
// WebKitGTK can deadlock if a context is resumed while its first worklet loads.
const listenEarly = `{
	const early = new AudioContext();
	window.AudioContext = function () { return early; };
}`

func TestSoundPlaysWholeAndThenSleeps(t *testing.T) {
	listen, err := os.ReadFile("../devices/testdata/listen.js")
	check(t, err)
	game := soundGame(t)

	in(t, others, func(t *testing.T, p tab) {
		play(p, serve(t, game, string(listen), listenEarly)+"?test=sound")
		p.WaitFor("window.context")
		p.Click(100, 100)
		for range 2 { // the second wakes the suspended context
			p.WaitFor(`context.state === "suspended"`)
			p.AssertAsleep()
			do(p, `game.send("do", "beep")`)
			logged(t, p, "ended")
			p.WaitFor("bursts.length")
			// Resampling rings at the edges, which raises the peak.
			var heard []struct{ Seconds, Left float64 }
			p.Eval("bursts.splice(0)", &heard)
			if len(heard) != 1 || math.Abs(heard[0].Seconds-beepSeconds) > 0.005 || math.Abs(heard[0].Left-0.35) > 0.1 {
				t.Errorf("heard %+v", heard)
			}
		}
		do(p, `game.send("do", "music")`)
		p.WaitFor("hearing")
		do(p, `game.send("do", "stop")`)
		p.WaitFor(`context.state === "suspended"`)
		p.AssertAsleep()
	})
}
