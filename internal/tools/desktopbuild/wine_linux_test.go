package desktopbuild

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/windowtest"
)

// wine is a Windows in the user's cache, since making one takes long.
type wine struct {
	display *windowtest.Display
	prefix  string
}

func startWine(t *testing.T, display *windowtest.Display) wine {
	t.Helper()
	w := wine{display, t.TempDir()}
	release, err := w.command("wine", "--version").Output()
	if err != nil {
		t.Fatalf("running wine: %v; ./test.sh installs what the tests need", err)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	w.prefix = filepath.Join(cache, "drowse", "wine-"+digest(release))
	lock(t, w.prefix+".lock")
	t.Cleanup(w.stop)
	ready := filepath.Join(w.prefix, "ready")
	if _, err := os.Stat(ready); err == nil {
		return w
	}
	w.stop()
	if err := os.RemoveAll(w.prefix); err != nil {
		t.Fatal(err)
	}
	// Wine's services would keep a pipe open, so the output goes to a file.
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	run := func(cmd *exec.Cmd) {
		cmd.Stdout, cmd.Stderr, cmd.Env = log, log, append(cmd.Env, "DISPLAY=")
		if err := cmd.Run(); err != nil {
			t.Fatalf("%s: %v\n%s", cmd, err, read(t, log.Name()))
		}
	}
	run(w.command("wine", "wineboot", "--init"))
	library := filepath.Join(w.prefix, "drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		run(w.command("x86_64-w64-mingw32-gcc", "-shared", "-o", library, "testdata/bcryptprimitives.c", "-ladvapi32"))
	}
	w.stop() // this writes the registry
	if err := os.WriteFile(ready, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	return w
}

func (w wine) command(name string, args ...string) *exec.Cmd {
	cmd := w.display.Command(name, args...)
	// Without .NET and the web view, Wine downloads nothing. Without the menu builder, it leaves the user's desktop alone.
	cmd.Env = append(cmd.Env, "WINEPREFIX="+w.prefix, "WINEARCH=win64", "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=d")
	return cmd
}

// stop ends the processes of this prefix. There may be none.
func (w wine) stop() {
	_ = w.command("wineserver", "--kill").Run()
	_ = w.command("wineserver", "--wait").Run()
}

// lock waits for other runs of the test, since a prefix serves one display at a time.
func lock(t *testing.T, path string) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	file, err := os.Create(path)
	if err == nil {
		t.Cleanup(func() { _ = file.Close() })
		err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX)
	}
	if err != nil {
		t.Fatal(err)
	}
}
