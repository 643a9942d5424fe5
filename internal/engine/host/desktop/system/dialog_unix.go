//go:build !js && !windows

package system

import (
	"context"
	"fmt"
	"html"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// dialogTime ends a dialog that nobody closes, as under a script that sends stderr to /dev/null.
const dialogTime = 2 * time.Minute

// Start prepares the process, before anything is printed.
func Start() {}

// stderrIsUnseen is true for a game that a desktop has started. Those send stderr to the journal or to /dev/null.
func stderrIsUnseen() bool {
	info, err := os.Stderr.Stat()
	if err != nil {
		return false
	}
	if stat, ok := info.Sys().(*syscall.Stat_t); ok && info.Mode()&os.ModeSocket != 0 {
		return os.Getenv("JOURNAL_STREAM") == fmt.Sprintf("%d:%d", stat.Dev, stat.Ino) // any other socket is a script's pipe
	}
	null, err := os.Stat(os.DevNull)
	return err == nil && os.SameFile(info, null) && !hasTerminal()
}

func hasTerminal() bool {
	terminal, err := os.Open("/dev/tty")
	if err == nil {
		terminal.Close()
	}
	return err == nil
}

func (d dialog) show() <-chan struct{} {
	closed := make(chan struct{})
	ctx, cancel := context.WithTimeout(context.Background(), dialogTime)
	for _, args := range d.commands(runtime.GOOS) {
		if cmd := exec.CommandContext(ctx, args[0], args[1:]...); cmd.Start() == nil {
			go func() {
				_ = cmd.Wait() // there is nobody left to tell
				cancel()
				close(closed)
			}()
			return closed
		}
	}
	cancel()
	close(closed)
	return closed
}

// commands returns the ways to show a dialog, best first. In each the text is only ever text.
func (d dialog) commands(goos string) [][]string {
	alert, zenity, kdialog := "warning", "--warning", "--sorry"
	if d.fatal {
		alert, zenity, kdialog = "critical", "--error", "--error"
	}
	if goos == "darwin" {
		script := "display alert (item 1 of argv) message (item 2 of argv) as " + alert
		return [][]string{{"/usr/bin/osascript", "-e", "on run argv", "-e", script, "-e", "end run", "--", d.title, d.text}}
	}
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return nil
	}
	// kdialog guesses whether a text is HTML, and takes a backslash for an escape.
	markup := strings.NewReplacer("\n", "<br>", `\`, "&#92;").Replace(html.EscapeString(d.text))
	return [][]string{
		{"zenity", zenity, "--no-markup", "--width=480", "--title=" + d.title, "--text=" + d.text},
		{"kdialog", "--title=" + d.title, kdialog + "=<qt>" + markup + "</qt>"},
	}
}
