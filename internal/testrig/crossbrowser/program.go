//go:build !js

package crossbrowser

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
)

// program is a browser or its driver, and where to find it.
type program struct {
	name     string
	variable string   // of the environment, which may hold its path
	commands []string // where it usually is
}

var firefoxProgram = program{
	name:     "Firefox",
	variable: "FIREFOX",
	commands: []string{"firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox", `C:\Program Files\Mozilla Firefox\firefox.exe`},
}

var webkitProgram = program{
	name:     "WebKitGTK's WebDriver",
	variable: "WEBKIT_DRIVER",
	commands: []string{"WebKitWebDriver"},
}

// find returns the program's path, provided that the servers it needs are installed too.
func (p program) find() (string, error) {
	if runtime.GOOS == "linux" {
		for _, server := range linuxServers {
			if _, err := exec.LookPath(server); err != nil {
				return "", fmt.Errorf("%s needs %s: %w", p.name, server, err)
			}
		}
	}
	if name := os.Getenv(p.variable); name != "" {
		path, err := exec.LookPath(name)
		if err != nil {
			return "", fmt.Errorf("$%s does not name %s: %w", p.variable, p.name, err)
		}
		return path, nil
	}
	for _, command := range p.commands {
		if path, err := exec.LookPath(command); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s was not found: install it, or set $%s to its path", p.name, p.variable)
}
