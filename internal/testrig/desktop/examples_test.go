//go:build linux

package desktop

import (
	"flag"
	"image"
	"path/filepath"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/windowtest"
	"github.com/drowse-engine/drowse/internal/tools/desktopbuild"
)

var screenshots = flag.String("screenshots", "", "a folder for a picture of each example")

// Each example is built as it would ship, and is run from an empty folder.
func TestTheExamplesRun(t *testing.T) {
	for name, c := range map[string]struct {
		args []string
		// keys change the picture, after which the game may go to sleep.
		keys   []string
		sleeps bool
	}{
		"office": {[]string{"name=Ada", "look=1"}, []string{"keydown", "Right", "sleep", "0.5", "keyup", "Right"}, true},
		"idle":   {nil, []string{"key", "Tab", "Return"}, false},
		"crowd":  {nil, []string{"key", "Return"}, false},
	} {
		t.Run(name, func(t *testing.T) {
			d := windowtest.NewDisplay(t)
			built, err := desktopbuild.Build(t.Context(), desktopbuild.Options{Package: "../../../examples/" + name}, t.TempDir())
			if err != nil {
				t.Fatal(err)
			}
			cmd := d.Command(built.Executable, append(c.args, "--window-size=960x600")...)
			cmd.Dir = t.TempDir()
			g := d.Start(t, cmd)
			first := g.WaitPicture("it shows more than its background", func(shot *image.RGBA) bool { return !windowtest.IsBlank(shot) })
			g.Do(c.keys...)
			g.WaitPicture("the keys have changed it", func(shot *image.RGBA) bool { return picture.Compare(shot, first, 8).Off > 500 })
			if c.sleeps {
				g.AssertAsleep()
			}
			if *screenshots != "" {
				if err := picture.Save(filepath.Join(*screenshots, name+".png"), g.Screenshot()); err != nil {
					t.Error(err)
				}
			}
			if g.Ended() {
				t.Errorf("it has ended with the code %d", g.ExitCode())
			}
		})
	}
}
