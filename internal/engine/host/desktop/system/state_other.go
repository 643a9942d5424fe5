//go:build !js && !windows && !darwin

package system

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// OnBattery reports whether the machine runs on its battery.
func OnBattery() bool { return onBattery("/sys/class/power_supply") }

func onBattery(folder string) bool {
	supplies, _ := os.ReadDir(folder) // a machine without the folder has no battery
	read := func(supply os.DirEntry, name string) string {
		value, _ := os.ReadFile(filepath.Join(folder, supply.Name(), name))
		return strings.TrimSpace(string(value))
	}
	for _, supply := range supplies { // first, since a battery may be slow to answer
		if read(supply, "type") == "Mains" && read(supply, "online") == "1" {
			return false
		}
	}
	for _, supply := range supplies {
		// The battery of a mouse or a gamepad has the scope Device.
		if read(supply, "type") == "Battery" && read(supply, "scope") != "Device" && read(supply, "status") == "Discharging" {
			return true
		}
	}
	return false
}

// ReducedMotion reports whether GTK's settings file turns animations off. GNOME keeps its own setting in a database,
// which is not read.
func ReducedMotion() bool {
	folder, err := os.UserConfigDir()
	if err != nil {
		return false
	}
	settings, err := os.ReadFile(filepath.Join(folder, "gtk-3.0", "settings.ini"))
	return err == nil && regexp.MustCompile(`(?m)^\s*gtk-enable-animations\s*=\s*(0|false)\s*$`).Match(settings)
}
