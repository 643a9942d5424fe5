//go:build !js

package save_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/testrig/fakewindow"
	"github.com/drowse-engine/drowse/save"
)

func play(t *testing.T, home, program string) (w *fakewindow.Window, store *save.Store) {
	for _, name := range []string{"HOME", "XDG_DATA_HOME", "APPDATA"} {
		t.Setenv(name, home)
	}
	w = fakewindow.Play(t, desktop.Program{Name: program}, core.Config{Title: "Title of " + program}, func(app *drowse.App) error {
		store = save.Open(app, "progress")
		return nil
	})
	return w, store
}

func TestWhatAGameSavesAsItClosesOutlivesANewNameAndTitle(t *testing.T) {
	home := t.TempDir()
	w, store := play(t, home, "moon")
	w.App.OnStatus(func() {
		if !w.App.Status().Visible {
			_ = store.Set("level", "\xff3") // Get shows whether it worked
		}
	})
	w.Quit()
	_, store = play(t, home, "moon (2)")
	if got, err := store.Get("level"); got != "\xff3" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAGameGoesOnWithoutItsFolder(t *testing.T) {
	home := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(home, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	w, store := play(t, home, "moon")
	err := store.Set("level", "3")
	w.Advance(fakewindow.Interval)
	if !errors.Is(err, save.ErrDenied) || !strings.Contains(err.Error(), home) || strings.Contains(err.Error(), "browser") || w.Over {
		t.Errorf("got %v, and the game is over: %v", err, w.Over)
	}
}
