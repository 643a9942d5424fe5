//go:build !js

// Package system is what a desktop game needs from the operating system, apart from its window.
package system

import (
	"fmt"
	"os"
)

// Start prepares the process, before anything is printed.
func Start() {}

// Fail tells the player why a game has ended.
func Fail(program, message string) { Warn(program, message) }

// Warn tells the player of a fault that the game outlives. It does not block.
func Warn(program, message string) { fmt.Fprintf(os.Stderr, "%s: %s\n", program, message) }

// OnBattery reports whether the machine runs on its battery.
func OnBattery() bool { return false }
