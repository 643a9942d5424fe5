//go:build !js

// Package system is what a desktop game needs from the operating system, apart from its window.
package system

import (
	"fmt"
	"os"
	"strings"
	"sync/atomic"
)

const (
	// maxWarnings is the most dialogs that a run shows for warnings.
	maxWarnings = 3
	// A dialog shows only so much of a message, so that its button stays on the screen.
	maxLines, maxLetters = 20, 1500
)

var warnings atomic.Int32

// Fail tells the player why a game has ended. If nobody reads stderr, it shows a dialog and waits for that to close.
func Fail(program, message string) {
	fmt.Fprintf(os.Stderr, "%s: %s\n", program, message)
	if stderrIsUnseen() {
		<-dialog{excerpt(program), excerpt(message), true}.show()
	}
}

// Warn tells the player of a fault that the game outlives. It does not block.
func Warn(program, message string) {
	fmt.Fprintf(os.Stderr, "%s: %s\n", program, message)
	if stderrIsUnseen() && warnings.Add(1) <= maxWarnings {
		dialog{excerpt(program), excerpt(message), false}.show()
	}
}

// dialog is a message in the system's own window. Its method show returns at once, with a channel that closes when
// the dialog does.
type dialog struct {
	title, text string
	fatal       bool
}

// excerpt returns the start of a message, as valid UTF-8 that any system takes.
func excerpt(message string) string {
	letters, lines := []rune(strings.ReplaceAll(message, "\x00", "")), 1
	for i, letter := range letters {
		if letter == '\n' {
			lines++
		}
		if i == maxLetters || lines > maxLines {
			return string(letters[:i]) + "…"
		}
	}
	return string(letters)
}
