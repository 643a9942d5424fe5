//go:build !js

package main

import (
	"fmt"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// clearedArea adds up the pixels that WebGL clears, which are those that the engine repaints.
const clearedArea = `{
	const gl = WebGL2RenderingContext.prototype, clear = gl.clear;
	window.cleared = 0;
	gl.clear = function (mask) {
		const [, , w, h] = this.isEnabled(this.SCISSOR_TEST) ? this.getParameter(this.SCISSOR_BOX) : [0, 0, this.drawingBufferWidth, this.drawingBufferHeight];
		window.cleared += w * h;
		clear.call(this, mask);
	};
}`

func TestInAPhonesBrowser(t *testing.T) {
	width, height := int(upright.X), int(upright.Y)
	page := browsertest.Play(t, ".", browsertest.Options{Query: lateDemo[1:], Width: width, Height: height, Touch: true, Script: clearedArea})

	// The game waits on timers once its grace period is over. A loaded machine then makes fewer frames, never more.
	page.WaitFor(fmt.Sprint("probe.counts.timers >= ", page.Counts().Timers+5))
	type sample struct{ Seconds, Frames, RAF, Cleared float64 }
	const take = `({seconds: performance.now() / 1000, frames: probe.counts.frames, raf: probe.counts.raf, cleared})`
	var from, to sample
	page.Eval(take, &from)
	page.WaitFor(fmt.Sprint("probe.counts.frames >= ", from.Frames+20))
	page.Eval(take, &to)
	seconds, frames := to.Seconds-from.Seconds, to.Frames-from.Frames
	raf, repainted := (to.RAF-from.RAF)/seconds, (to.Cleared-from.Cleared)/frames/float64(width*height)
	t.Logf("%.1f frames and %.1f rAF a second, and %.1f%% of the canvas a frame", frames/seconds, raf, 100*repainted)
	if frames/seconds > maxFrames || raf > maxTicks || repainted > maxRepainted || repainted == 0 {
		t.Error("the late game is over its budget")
	}

	click := func(name string) {
		button := `document.querySelector('[aria-label="` + name + `"]')`
		page.WaitFor(button)
		page.Eval(button+".click()", nil)
	}
	click("Settings")
	click("Start over")
	click("Erase it")
	page.WaitFor(`document.querySelector('[aria-label^="Buy Firefly jar, 12 light"]')`)
	page.AssertAsleep()

	page.WaitFrames(1, func() {
		page.TouchStart(browsertest.Finger{X: 100, Y: 180})
		page.TouchEnd()
	})
	page.AssertAsleep()
	page.WaitFor(`localStorage.getItem("drowse/Wickhaven/progress") === null && document.documentElement.scrollHeight === 640`)
}
