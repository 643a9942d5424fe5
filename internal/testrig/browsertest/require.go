//go:build !js

package browsertest

import (
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/chrome"
)

// SkipIfShort skips a test that needs a browser or compiles a game, under go test -short.
// Build, Open, Play and Require call it.
func SkipIfShort(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short starts no browser and compiles no game")
	}
}

// Require returns the path of the browser that find looks for. A missing browser
// fails the test, because a skip would let a run pass that has checked no browser.
func Require(t testing.TB, find func() (string, error)) string {
	t.Helper()
	SkipIfShort(t)
	path, err := find()
	if err != nil {
		t.Fatalf("%v\nRun ./test.sh in the repository's root to install the browsers, or go test -short to leave their tests out.", err)
	}
	return path
}

// Chromium returns the browser's path, for a test that starts a browser of its own.
func Chromium(t testing.TB) string {
	t.Helper()
	return Require(t, chrome.Find)
}
