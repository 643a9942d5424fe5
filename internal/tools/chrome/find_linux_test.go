//go:build linux

package chrome

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// emptyMachine leaves only the named programs on PATH.
func emptyMachine(t *testing.T, programs ...string) string {
	dir := t.TempDir()
	for name, value := range map[string]string{"PATH": dir, "CHROMIUM": "", "CHROME": ""} {
		t.Setenv(name, value)
	}
	for _, name := range programs {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestFind(t *testing.T) {
	dir := emptyMachine(t, "google-chrome", "mine")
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

func TestFindSaysHowToInstall(t *testing.T) {
	emptyMachine(t)
	_, err := Find()
	if !errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), "install") || !strings.Contains(err.Error(), "set $CHROMIUM") {
		t.Errorf("got %v", err)
	}
}
