//go:build linux

package desktop

import (
	"flag"
	"image"
	"path/filepath"
	"strings"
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
		// input changes a tenth of the picture, which is more than the game's own animations do.
		input  string
		sleeps bool
	}{
		"office": {[]string{"name=Ada", "look=1"}, "keydown Down sleep 0.5 keyup Down", true},
		"idle":   {nil, "mousemove --window WINDOW 487 31 click 1", false},
		"crowd":  {nil, "key Return", false},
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
			first := g.WaitPicture("it shows more than its background", func(shot *image.RGBA) bool { return !picture.IsBlank(shot) })
			g.WaitPicture("the input has changed it", func(shot *image.RGBA) bool {
				d := picture.Compare(shot, first, 8)
				if d.Off <= d.Pixels/10 {
					g.Do(strings.Fields(c.input + " sleep 1")...)
				}
				return d.Off > d.Pixels/10
			})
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
