//go:build linux

package chrome

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// emptyMachine leaves only a folder of the test's own scripts on PATH.
func emptyMachine(t *testing.T, scripts map[string]string) string {
	dir := t.TempDir()
	for name, value := range map[string]string{"PATH": dir, "TMPDIR": dir, "CHROMIUM": "", "CHROME": ""} {
		t.Setenv(name, value)
	}
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

const fakeSudo = `shift; [ "$1" = true ] || exec "$@"`

func TestFind(t *testing.T) {
	dir := emptyMachine(t, map[string]string{"google-chrome": "", "mine": ""})
	for setting, want := range map[string]string{"": "google-chrome", "mine": "mine"} {
		t.Setenv("CHROME", setting)
		if got, err := Find(); got != filepath.Join(dir, want) {
			t.Errorf("with $CHROME=%q, found %q, %v", setting, got, err)
		}
	}
	t.Setenv("CHROMIUM", "missing")
	if _, err := Find(); err == nil || !strings.Contains(err.Error(), "$CHROMIUM") {
		t.Errorf("a wrong $CHROMIUM gave %v", err)
	}
}

func TestEnsureInstalls(t *testing.T) {
	dir := emptyMachine(t, map[string]string{"sudo": fakeSudo, "apt-get": `[ "$1" = install ] && /bin/cp "$0" "$PATH/chromium"`})
	if got, err := Ensure(t.Context()); got != filepath.Join(dir, "chromium") {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestEnsureSaysHowWhenItCannotInstall(t *testing.T) {
	emptyMachine(t, map[string]string{"sudo": fakeSudo, "apt-get": "echo no space; exit 1"})
	_, err := Ensure(t.Context())
	if !errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), "no space") || !strings.Contains(err.Error(), "set $CHROMIUM") {
		t.Errorf("got %v", err)
	}
}

func TestAnInterruptedBrowserLeavesNoFiles(t *testing.T) {
	path, err := Ensure(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	temp, err := os.MkdirTemp("", "") // t.TempDir is too long for the browser's socket
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(temp) })
	t.Setenv("TMPDIR", temp)
	ctx, interrupt := context.WithCancel(t.Context())
	_, stop, err := Launch(ctx, Options{Path: path})
	interrupt()
	if err != nil {
		t.Fatal(err)
	}
	stop()
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}
