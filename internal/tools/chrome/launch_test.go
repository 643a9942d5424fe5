//go:build linux

package chrome_test

import (
	"context"
	"os"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/chrome"
)

func TestAnInterruptedBrowserLeavesNoFiles(t *testing.T) {
	path := browsertest.Chromium(t)
	temp, err := os.MkdirTemp("", "") // t.TempDir is too long for the browser's socket
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(temp) })
	t.Setenv("TMPDIR", temp)
	ctx, interrupt := context.WithCancel(t.Context())
	_, stop, err := chrome.Launch(ctx, chrome.Options{Path: path})
	interrupt()
	if err != nil {
		t.Fatal(err)
	}
	stop()
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}
