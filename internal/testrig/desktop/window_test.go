//go:build linux

package desktop

import (
	"image"
	"image/color"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/testrig/windowtest"
)

var (
	background = color.RGBA{0x20, 0x40, 0x60, 255}
	white      = color.RGBA{255, 255, 255, 255}
)

// waitLab waits for a window of some size that shows the background, and a square of some side in its corner.
func waitLab(g *windowtest.Game, width, height, side int) {
	square := image.Rect(width-side, height-side, width, height)
	g.WaitPicture("the window shows the lab at "+square.Max.String(), func(shot *image.RGBA) bool {
		for i := range len(shot.Pix) / 4 {
			want, at := background, image.Pt(i%shot.Rect.Dx(), i/shot.Rect.Dx())
			if at.In(square) {
				want = white
			}
			if shot.RGBAAt(at.X, at.Y) != want {
				return false
			}
		}
		return shot.Rect.Max == square.Max
	})
}

func expectLine(t *testing.T, g *windowtest.Game, prefix, want string) {
	t.Helper()
	if got := g.WaitLine(prefix + " "); got != want {
		t.Errorf("%s is %q, want %q", prefix, got, want)
	}
}

func TestAWindow(t *testing.T) {
	d := windowtest.NewDisplay(t)
	killManager := d.Manage(t)
	lab := windowtest.Build(t, "./testdata/lab", t.TempDir())
	start := func(t *testing.T, args ...string) *windowtest.Game {
		g := d.Start(t, d.Command(lab, append([]string{"--window-size=400x300"}, args...)...))
		g.Do("windowactivate", "--sync", "WINDOW")
		return g
	}
	t.Run("follows its size", func(t *testing.T) {
		g := start(t)
		waitLab(g, 400, 300, 20)
		if title := string(g.Property("_NET_WM_NAME")); title != "Lab «é»" {
			t.Errorf("the title is %q", title)
		}
		for _, size := range []image.Point{{701, 433}, {200, 150}} {
			g.Do("windowsize", "WINDOW", strconv.Itoa(size.X), strconv.Itoa(size.Y))
			waitLab(g, size.X, size.Y, 20)
		}
		g.Do("mousemove", "--window", "WINDOW", "50", "50")
		for range 10 { // the events of a switch come in more than one order
			g.Do("key", "F11")
			waitLab(g, 1600, 1000, 20)
			g.Do("key", "F11")
			waitLab(g, 200, 150, 20)
		}
	})
	t.Run("survives resizes while it draws", func(t *testing.T) {
		g := start(t)
		g.Ask("spin", "done")
		var resizes []string
		for i := range 60 {
			resizes = append(resizes, "windowsize", "WINDOW", strconv.Itoa(100+i*371%900), strconv.Itoa(100+i*277%700), "sleep", "0.02")
		}
		g.Do(append(resizes, "windowsize", "WINDOW", "333", "222")...)
		g.Ask("rest", "done")
		waitLab(g, 333, 222, 20)
	})
	t.Run("starts in full screen", func(t *testing.T) { waitLab(start(t, "--fullscreen"), 1600, 1000, 20) })
	t.Run("takes input at a pixel ratio", func(t *testing.T) {
		g := start(t, "--pixel-ratio=2")
		waitLab(g, 800, 600, 40)
		g.Do("mousemove", "--window", "WINDOW", "100", "60", "click", "3")
		expectLine(t, g, "button", "MouseRight {50 30}")
		g.Do("click", "5")
		expectLine(t, g, "wheel", "{0 100}")
		g.Ask("lock", "locked true")
		g.Do("mousemove_relative", "--", "-40", "20")
		expectLine(t, g, "motion", "{-20 10}")
		g.Do("key", "Escape")
		expectLine(t, g, "locked", "false")
	})
	t.Run("takes keys by their position", func(t *testing.T) {
		if output, err := d.Command("setxkbmap", "fr").CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		defer func() { _ = d.Command("setxkbmap", "us").Run() }()
		g := start(t)
		g.Do("key", "25") // the second letter of the top row
		expectLine(t, g, "key", "KeyW Z")
		g.Do("key", "34", "26") // a dead circumflex, and E
		windowtest.Until(t, "the letter has its accent", func() bool { return g.WaitLine("typed ") == "'ê'" })
	})
	t.Run("presents only what changed", func(t *testing.T) {
		g := start(t)
		waitLab(g, 400, 300, 20)
		g.AssertAsleep()
		areas := g.Presented(func() {
			g.Ask("move", "done")
			g.AssertAsleep()
		})
		shot, pixels := g.Screenshot(), 0
		for _, area := range areas {
			pixels += area.Dx() * area.Dy()
		}
		if pixels < 2*20*20 || pixels > 60*60 || shot.RGBAAt(360, 260) != white || shot.RGBAAt(390, 290) != background {
			t.Errorf("the X server was given %v, and shows %v and %v", areas, shot.RGBAAt(360, 260), shot.RGBAAt(390, 290))
		}
	})
	t.Run("presents for an overlay without drawing", func(t *testing.T) {
		g := start(t, "--present=always")
		waitLab(g, 400, 300, 20)
		windowtest.Until(t, "whole frames are presented, and none is drawn", func() bool {
			frames := g.Ask("frames", "frames ")
			areas := g.Presented(func() { time.Sleep(time.Second / 4) })
			return len(areas) > 3 && areas[0] == image.Rect(0, 0, 400, 300) && g.Ask("frames", "frames ") == frames
		})
	})
	t.Run("draws nothing while it is minimized", func(t *testing.T) {
		g := start(t)
		g.Ask("spin", "done")
		g.Do("windowminimize", "WINDOW")
		g.WaitLine("status {Visible:false")
		frames := g.Ask("frames", "frames ")
		g.AssertAsleep()
		if later := g.Ask("frames", "frames "); later != frames {
			t.Errorf("the frames went from %s to %s", frames, later)
		}
		g.Do("windowactivate", "WINDOW")
		g.WaitPicture("it draws again", func(shot *image.RGBA) bool {
			return shot.RGBAAt(5, 5) == background && g.Ask("frames", "frames ") != frames
		})
	})
	t.Run("mends what was covered", func(t *testing.T) {
		g := start(t)
		waitLab(g, 400, 300, 20)
		g.Do("windowmove", "--sync", "WINDOW", "1400", "900", "windowmove", "WINDOW", "50", "50")
		waitLab(g, 400, 300, 20)
	})
	t.Run("is told before it ends", func(t *testing.T) {
		for _, end := range []func(*windowtest.Game){
			func(g *windowtest.Game) { g.Do("key", "alt+F4") },
			func(g *windowtest.Game) { _ = g.Process.Signal(syscall.SIGTERM) },
		} {
			g := start(t)
			end(g)
			g.WaitLine("status {Visible:false")
			if code := g.ExitCode(); code != 0 || g.Stderr() != "" {
				t.Errorf("it ended with the code %d", code)
			}
		}
	})
	t.Run("says what the computer lacks", func(t *testing.T) {
		for setting, want := range map[string]string{
			"DISPLAY=":                         "lab: cannot open a window: X11: ",
			"MESA_GL_VERSION_OVERRIDE=2.1":     "lab: this game needs OpenGL 3.3",
			"LIBGL_DRIVERS_PATH=" + os.DevNull: "lab: this game needs OpenGL 3.3",
		} {
			cmd := d.Command(lab)
			cmd.Env = append(cmd.Env, setting)
			g := d.Start(t, cmd)
			if code := g.ExitCode(); code != 1 || !strings.Contains(g.Stderr(), want) || strings.Contains(g.Stderr(), "goroutine") {
				t.Errorf("with %s it ended with the code %d, and said:\n%s", setting, code, g.Stderr())
			}
		}
	})
	t.Run("opens after the window manager has gone", func(t *testing.T) {
		killManager()
		waitLab(d.Start(t, d.Command(lab, "--window-size=400x300")), 400, 300, 20)
	})
}
