//go:build !js

// Package chrome finds and starts Chromium, Chrome or Edge.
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
var ErrNotFound = errors.New("no Chromium, Chrome or Edge found")

// Find returns the browser named by $CHROMIUM or $CHROME, else the first one
// on PATH or in the system's usual places.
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
	for _, name := range candidates(runtime.GOOS) {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%w: %s, or set $CHROMIUM to its path", ErrNotFound, howToInstall())
}

// candidates lists a system's browsers, the best first. Edge is Chromium too, and comes with Windows.
func candidates(system string) []string {
	names := []string{"chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome"}
	add := func(root, path string) {
		if root != "" {
			names = append(names, filepath.Join(root, filepath.FromSlash(path)))
		}
	}
	switch system {
	case "darwin":
		for _, app := range []string{"Chromium", "Google Chrome", "Microsoft Edge"} {
			for _, root := range []string{"/", os.Getenv("HOME")} {
				add(root, "Applications/"+app+".app/Contents/MacOS/"+app)
			}
		}
	case "windows":
		for _, app := range []string{"Chromium/Application/chrome.exe", "Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"} {
			for _, root := range []string{"LocalAppData", "ProgramFiles", "ProgramFiles(x86)"} {
				add(os.Getenv(root), app)
			}
		}
	}
	return append(names, "microsoft-edge")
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
