package main

import (
	"bytes"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/windowtest"
)

func TestANewGameIsRunAndShippedForTheDesktop(t *testing.T) {
	display := windowtest.NewDisplay(t)
	root := t.TempDir()
	source, output := filepath.Join(root, "Mon Été"), filepath.Join(root, "Zoë's builds")
	if _, err := execute(t, "new", source); err != nil {
		t.Fatal(err)
	}
	report, err := execute(t, "build", "--desktop", source, "-o", output, "--window-size=360x200")
	if err != nil || !strings.Contains(report, "assets (3)") || !strings.Contains(report, filepath.Join(output, "mon-ete")) {
		t.Fatalf("drowse build gave %v:\n%s", err, report)
	}
	drawn := func(shot *image.RGBA) bool { return shot.Rect.Max == image.Pt(360, 200) && !picture.IsBlank(shot) }

	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	cmd := display.Command(self, "run", source, "window-size=9x9", "--", "--window-size", "360x200")
	cmd.Env = append(cmd.Env, asCommand+"=1", "XDG_CACHE_HOME="+t.TempDir(), "GOCACHE="+strings.TrimSpace(string(goCache)))
	run := display.Start(t, cmd)
	want := run.WaitPicture("drowse run shows the game", drawn)
	if err := run.Process.Signal(syscall.SIGTERM); err != nil || run.ExitCode() != 0 {
		t.Errorf("a signal gave %v and the code %d", err, run.ExitCode())
	}

	moved := filepath.Join(t.TempDir(), "renamed")
	if err := os.Rename(filepath.Join(output, "mon-ete"), moved); err != nil || os.RemoveAll(source) != nil {
		t.Fatal("the game cannot be moved: ", err)
	}
	cmd = display.Command(moved)
	cmd.Dir = output
	game := display.Start(t, cmd)
	game.WaitPicture("the built game looks the same", func(shot *image.RGBA) bool { return bytes.Equal(shot.Pix, want.Pix) })
	if class, icon := game.Property("WM_CLASS"), game.Property("_NET_WM_ICON"); !bytes.Contains(class, []byte("mon-ete")) || len(icon) < 256*256*4 {
		t.Errorf("the window has the class %q, and an icon of %d bytes", class, len(icon))
	}
	game.Do("windowfocus", "--sync", "WINDOW", "keydown", "Right")
	game.WaitPicture("the hero has moved", func(shot *image.RGBA) bool { return !bytes.Equal(shot.Pix, want.Pix) })
}
