//go:build !js

package devices_test

import (
	"bytes"
	_ "embed"
	"math"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

//go:embed testdata/listen.js
var listenToSpeakers string

const beepSeconds = 0.3

type burst struct{ Seconds, Left, Right float64 }

func openSound(t *testing.T) page {
	level := art.Silence(beepSeconds)
	level.Add(0, beepSeconds, func(float64) float64 { return 0.5 })
	serve := func(data []byte) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			http.ServeContent(w, r, "sound.wav", time.Time{}, bytes.NewReader(data))
		}
	}
	return open(t, "test=sound", listenToSpeakers, map[string]http.HandlerFunc{
		"beep.wav": serve(level.WAV()), "th%C3%A8me%20%231.wav": serve(level.WAV()), "broken.wav": serve([]byte("<html>no sound</html>")),
		"itch.wav": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) },
	})
}

func (p page) expectBurst(want burst) {
	p.t.Helper()
	p.WaitFor("bursts.length")
	var got []burst
	p.Eval("bursts.splice(0)", &got)
	// Resampling rings at the edges, which raises the peaks a little.
	near := func(a, b float64) bool { return math.Abs(a-b) <= 0.2*b+0.001 }
	if len(got) != 1 || math.Abs(got[0].Seconds-want.Seconds) > 0.002 || !near(got[0].Left, want.Left) || !near(got[0].Right, want.Right) {
		p.t.Fatalf("heard %+v, want %+v", got, want)
	}
}

func (p page) expectSuspended() {
	p.t.Helper()
	p.WaitFor(`window.context?.state === "suspended"`)
	p.AssertAsleep()
}

var wholeBeep = burst{beepSeconds, 0.5 * math.Sqrt2 / 2, 0.5 * math.Sqrt2 / 2}

func TestMusicWaitsForAGestureAndEffectsDoNot(t *testing.T) {
	p := openSound(t)
	p.send("do", "beep beep beep music")
	p.expect("ended", "ended", "ended")
	p.AssertAsleep()
	var heard bool
	p.Eval("hearing || bursts.length > 0", &heard)
	if heard {
		t.Fatal("the browser did not wait for a gesture, so this test shows nothing")
	}
	if logged := strings.Join(p.Console(), "\n"); strings.Contains(logged, "AudioContext") {
		t.Errorf("the browser complained: %s", logged)
	}
	p.Click(100, 100)
	p.WaitFor("hearing")
	p.AssertAsleep() // music needs no timer and no frame

	p.send("close", "")
	p.WaitFor("!hearing")
	p.expectSuspended()
	var loudest float64
	p.Eval("Math.max(...bursts.map((b) => b.left))", &loudest)
	if loudest > 0.6 {
		t.Errorf("a peak of %v: dropped effects played with the music", loudest)
	}
}

// Chromium allows autoplay on a page that the user reached from another of the same site.
func TestSoundNeedsNoGestureWhereAutoplayIsAllowed(t *testing.T) {
	p := openSound(t)
	p.Click(100, 100)
	p.Leave(`location.search += "&again"`)
	p.WaitFor("window.bursts")
	p.WaitFirstFrame()
	// Some versions carry the activation over as well.
	p.Eval(`void Object.defineProperty(navigator.userActivation, "hasBeenActive", { value: false })`, nil)
	p.send("do", "music")
	p.WaitFor("hearing")
}

func TestSilenceSuspendsAndTheNextSoundPlaysWhole(t *testing.T) {
	p := openSound(t)
	p.Press("KeyA")
	p.expectSuspended()

	p.send("do", "beep mix")
	p.expectBurst(burst{beepSeconds / 2, 0.25, 0})
	p.expect("ended")
	p.expectSuspended()

	p.SetHidden(true)
	before := p.Counts()
	p.send("do", "beep")
	p.expectBurst(wholeBeep)
	p.expect("ended")
	if did := p.Counts().Since(before); did.RAF+did.Frames != 0 {
		t.Errorf("a sound in a hidden tab ran %+v", did)
	}
	p.send("do", "song")
	p.expect("ended")
	p.WaitFor("bursts.length")
}

func TestAStreamThatTheBrowserHoldsBackKeepsNothingAwake(t *testing.T) {
	p := openSound(t)
	p.Click(100, 100)
	p.SetHidden(true)
	p.send("stream", "beep.wav")
	p.expect("<nil>")
	p.WaitFor(`window.context?.currentTime > 1`)
	p.expectSuspended()
	p.SetHidden(false)
	p.WaitFor("hearing")
}

func TestLoopsPauseMuteAndStop(t *testing.T) {
	p := openSound(t)
	p.Click(100, 100)
	for _, step := range [][2]string{
		{"hum", "hearing"}, {"pause", "!hearing"}, {"resume", "hearing"}, {"stop", "!hearing"},
		{"music", "hearing"}, {"pause", "!hearing"}, {"resume", "hearing"},
		{"mute", `context.state === "suspended" && !hearing`}, {"unmute", "hearing"},
	} {
		p.send("do", step[0])
		p.WaitFor(step[1])
	}
	p.Eval("game.destroy()", nil)
	p.WaitFor(`context.state === "closed"`)
	p.AssertAsleep()
}

func TestGroupsScaleAndPauseTheirVoices(t *testing.T) {
	p := openSound(t)
	p.Click(100, 100)
	p.send("do", "hush beep")
	p.expect("ended")
	p.WaitFor(`window.context?.state === "suspended"`)

	// One beep waits out the pause, and plays whole at its group's volume.
	p.send("do", "quiet hold beep beep")
	p.expect("ended")
	p.AssertAsleep()
	p.send("do", "free")
	p.expectBurst(burst{beepSeconds, wholeBeep.Left / 4, wholeBeep.Right / 4})
	p.expect("ended")

	for _, step := range [][2]string{{"hum", "hearing"}, {"hold", "!hearing"}, {"free", "hearing"}, {"stop", "!hearing"}} {
		p.send("do", step[0])
		p.WaitFor(step[1])
	}
	p.WaitFor(`context.state === "suspended" && !hearing`) // or the loop's tail would add to the stream's peak
	p.Eval("bursts.length = 0", nil)
	p.send("do", "shy music")
	p.WaitFor("hearing")
	p.SetHidden(true)
	p.WaitFor(`context.state === "suspended" && !hearing`)
	var loudest float64
	p.Eval("Math.max(...bursts.map((b) => b.left))", &loudest)
	if want := wholeBeep.Left / 2; math.Abs(loudest-want) > 0.2*want {
		t.Errorf("the stream peaked at %v, want %v", loudest, want)
	}
	p.SetHidden(false)
	p.WaitFor("hearing")
}

func TestBadSoundFilesAreNamed(t *testing.T) {
	p := openSound(t)
	p.send("load", "broken.wav")
	const broken = "false broken.wav: not a sound that this browser can decode"
	p.expect(broken, broken)
	for _, name := range []string{"missing.wav", "itch.wav"} {
		p.send("load", name)
		for _, line := range p.take(2) {
			if !strings.HasPrefix(line, "true ") || !strings.Contains(line, name) {
				t.Errorf("a missing file gave %q", line)
			}
		}
	}
	p.Errors() // the failed requests
}
