//go:build !js

package crossbrowser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"

	"github.com/drowse-engine/drowse/internal/tools/ospackage"
)

var errMissing = errors.New("a program is missing")

// program is a browser or its driver, and how to get it.
type program struct {
	name     string
	variable string            // of the environment, which may hold its path
	commands []string          // where it usually is
	packages map[string]string // by package manager
}

var firefoxProgram = program{
	name:     "Firefox",
	variable: "FIREFOX",
	commands: []string{"firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox", `C:\Program Files\Mozilla Firefox\firefox.exe`},
	packages: map[string]string{
		"apt-get": "firefox-esr xvfb pulseaudio libgl1 libegl1 libgl1-mesa-dri",
		"dnf":     "firefox xorg-x11-server-Xvfb pulseaudio mesa-dri-drivers",
		"pacman":  "firefox xorg-server-xvfb pulseaudio mesa",
		"zypper":  "MozillaFirefox xorg-x11-server-Xvfb pulseaudio Mesa-dri",
		"apk":     "firefox-esr xvfb pulseaudio mesa-dri-gallium mesa-gl mesa-egl",
	},
}

var webkitProgram = program{
	name:     "WebKitGTK's WebDriver",
	variable: "WEBKIT_DRIVER",
	commands: []string{"WebKitWebDriver"},
	packages: map[string]string{"apt-get": "webkit2gtk-driver xvfb pulseaudio libgles2 libegl1 libgl1-mesa-dri"},
}

// ensure returns the program's path. It installs it if that needs no password.
func (p program) ensure(ctx context.Context) (string, error) {
	if path := os.Getenv(p.variable); path != "" {
		return exec.LookPath(path)
	}
	return ospackage.Ensure(ctx, p.name, p.find, errMissing, p.packages)
}

func (p program) find() (string, error) {
	missing := func(command string) bool {
		_, err := exec.LookPath(command)
		return err != nil
	}
	if runtime.GOOS != "linux" || !slices.ContainsFunc(linuxServers, missing) {
		for _, command := range p.commands {
			if path, err := exec.LookPath(command); err == nil {
				return path, nil
			}
		}
	}
	return "", fmt.Errorf("%w: install %s (on Debian: apt-get install %s), or set %s to its path", errMissing, p.name, p.packages["apt-get"], p.variable)
}
