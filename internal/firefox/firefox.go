//go:build !js

// Package firefox finds, installs and drives Firefox through WebDriver BiDi, for the tests
// that run the examples in it.
package firefox

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/internal/ospackage"
)

// ErrMissing means that a program is not installed.
var ErrMissing = errors.New("install Firefox (on Debian: apt-get install " + debianPackages + "), or set FIREFOX to its path")

// On Linux, Firefox has WebGL only with Mesa and an X server.
const debianPackages = "firefox-esr xvfb libgl1 libegl1 libgl1-mesa-dri"

const preferences = `
user_pref("webgl.force-enabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.dns.disabled", true);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

// Ensure returns the browser named by $FIREFOX, or else the one in a usual place. It installs
// one with the system's package manager if there is none and that needs no password.
func Ensure(ctx context.Context) (string, error) {
	if path := os.Getenv("FIREFOX"); path != "" {
		return exec.LookPath(path)
	}
	return ospackage.Ensure(ctx, "Firefox", find, ErrMissing, map[string]string{
		"apt-get": debianPackages,
		"dnf":     "firefox xorg-x11-server-Xvfb mesa-dri-drivers",
		"pacman":  "firefox xorg-server-xvfb mesa",
		"zypper":  "MozillaFirefox xorg-x11-server-Xvfb Mesa-dri",
		"apk":     "firefox-esr xvfb mesa-dri-gallium mesa-gl mesa-egl",
	})
}

func find() (string, error) {
	if _, err := exec.LookPath("Xvfb"); err != nil && needsDisplay() {
		return "", fmt.Errorf("no Xvfb found: %w", ErrMissing)
	}
	for _, name := range []string{
		"firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox", `C:\Program Files\Mozilla Firefox\firefox.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("no Firefox found: %w", ErrMissing)
}

func needsDisplay() bool { return runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" }

// Launch starts a headless browser with a new profile in dir. It lasts until Close.
func Launch(ctx context.Context, path, dir string) (_ *Browser, err error) {
	b := &Browser{}
	defer func() {
		if err != nil {
			b.Close()
		}
	}()
	if err := os.WriteFile(filepath.Join(dir, "user.js"), []byte(preferences), 0o666); err != nil {
		return nil, err
	}
	env := append(os.Environ(), "HOME="+dir, "MOZ_CRASHREPORTER_DISABLE=1")
	if needsDisplay() {
		display, err := b.start(ctx, env, "", "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24")
		if err != nil {
			return nil, err
		}
		env = append(env, "DISPLAY=:"+display)
	}
	address, err := b.start(ctx, env, "WebDriver BiDi listening on ", path, "--headless", "--no-remote", "--profile", dir, "--remote-debugging-port=0")
	if err != nil {
		return nil, err
	}
	return b, b.connect(ctx, address)
}

// start runs a program until Close, and returns the rest of the first line that it prints with
// a prefix. Without a prefix, only its standard output counts.
func (b *Browser) start(ctx context.Context, env []string, prefix, name string, args ...string) (string, error) {
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	cmd := exec.CommandContext(life, name, args...)
	reader, writer := io.Pipe()
	cmd.Env, cmd.Stdout, cmd.WaitDelay = env, writer, 5*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	if prefix != "" {
		cmd.Stderr = writer
	}
	if err := cmd.Start(); err != nil {
		end()
		return "", err
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // what it printed says more
		_ = writer.Close()
		close(exited)
	}()
	b.stops = append(b.stops, func() {
		end()
		<-exited
	})
	defer context.AfterFunc(ctx, end)()
	defer func() { go func() { _, _ = io.Copy(io.Discard, reader) }() }()
	var printed []string
	for lines := bufio.NewScanner(reader); lines.Scan(); {
		if rest, ok := strings.CutPrefix(lines.Text(), prefix); ok {
			return rest, nil
		}
		printed = append(printed, lines.Text())
	}
	return "", fmt.Errorf("%s did not start:\n%s", name, strings.Join(printed, "\n"))
}
