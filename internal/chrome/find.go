//go:build !js

// Package chrome finds, installs and starts Chromium or Chrome.
package chrome

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// ErrNotFound means that no browser is installed in any usual place.
var ErrNotFound = errors.New("no Chromium or Chrome found")

// Find returns the browser named by $CHROMIUM or $CHROME, else the first one
// on PATH or in the system's usual places. It installs nothing.
func Find() (string, error) {
	for _, variable := range []string{"CHROMIUM", "CHROME"} {
		if name := os.Getenv(variable); name != "" {
			path, err := exec.LookPath(name)
			if err != nil {
				return "", fmt.Errorf("$%s does not name a browser: %w", variable, err)
			}
			return path, nil
		}
	}
	for _, name := range candidates() {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%w: %s, or set $CHROMIUM to its path", ErrNotFound, howToInstall())
}

func candidates() []string {
	names := []string{"chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome"}
	switch runtime.GOOS {
	case "darwin":
		for _, root := range []string{"/", os.Getenv("HOME")} {
			for _, app := range []string{"Chromium", "Google Chrome"} {
				names = append(names, filepath.Join(root, "Applications", app+".app", "Contents", "MacOS", app))
			}
		}
	case "windows":
		for _, root := range []string{"LocalAppData", "ProgramFiles", "ProgramFiles(x86)"} {
			for _, app := range []string{"Chromium", `Google\Chrome`} {
				names = append(names, filepath.Join(os.Getenv(root), app, "Application", "chrome.exe"))
			}
		}
	}
	return names
}

func howToInstall() string {
	switch runtime.GOOS {
	case "darwin":
		return "run `brew install --cask google-chrome`"
	case "windows":
		return "run `winget install Google.Chrome`"
	}
	return "install your system's package (on Debian, `sudo apt-get install chromium`)"
}
