//go:build !js

package sound_test

import (
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/internal/testrig/fakewindow"
	"github.com/drowse-engine/drowse/sound"
)

// The game is muted, so no device is opened.
func TestAGamePlaysThroughTheHost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var effect *sound.Sound
		ends := 0
		w := fakewindow.Play(t, desktop.Program{Assets: os.DirFS("decode/testdata")}, core.Config{}, func(app *drowse.App) (err error) {
			sound.SetVolume(app, 0)
			sound.SetPauseWhileHidden(app, true)
			if effect, err = sound.Load(app.Scene, "stereo.ogg"); err != nil {
				return err
			}
			music, err := sound.Stream(app.Scene, "stereo.mp3")
			music.Loop()
			effect.Play().OnEnd(func() { ends++ })
			return err
		})
		for i, step := range []struct {
			state platform.State
			wait  time.Duration
			ends  int
		}{{0, 200 * time.Millisecond, 0}, {platform.Hidden, time.Minute, 0}, {0, 49 * time.Millisecond, 0}, {0, 2 * time.Millisecond, 1}} {
			w.Event().Event(platform.Event{Kind: platform.StateChange, State: step.state})
			w.Advance(time.Second)
			time.Sleep(step.wait)
			if w.Advance(time.Second); ends != step.ends || w.Err != nil {
				t.Fatalf("after step %d the effect has ended %d times: %v", i, ends, w.Err)
			}
		}
	})
}
