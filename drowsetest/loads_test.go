package drowsetest_test

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
)

var levelFiles = fstest.MapFS{"menu": {}, "level/a": {}, "level/b": {}, "level/deep/c": {}}

// levelLoader fetches files in parallel, and counts them as a progress bar would.
type levelLoader struct {
	app           *drowse.App
	loaded, ended int
	err           error
}

func (l *levelLoader) setup(app *drowse.App) error {
	l.app = app
	l.load("level/a", "./level/b", "level/deep/c")
	return app.Together(func() error { _, err := app.LoadFile("menu"); return err })
}

func (l *levelLoader) load(paths ...string) {
	var jobs []func() error
	for _, path := range paths {
		jobs = append(jobs, func() error {
			_, err := l.app.LoadFile(path)
			time.Sleep(2 * time.Millisecond) // decoding, which the test must wait for
			if err == nil {
				l.app.Post(func() { l.loaded++ })
			}
			return err
		})
	}
	l.app.Async(func() error { return l.app.Together(jobs...) }, func(err error) { l.ended, l.err = l.ended+1, err })
}

func (l *levelLoader) expect(t *testing.T, g *drowsetest.Game, loaded, ended int, waiting ...string) {
	t.Helper()
	g.AssertAsleep()
	if got := g.WaitingLoads(); l.loaded != loaded || l.ended != ended || !slices.Equal(got, waiting) {
		t.Fatalf("%d loaded, %d ended, waiting for %q; want %d, %d, %q", l.loaded, l.ended, got, loaded, ended, waiting)
	}
}

func TestHeldFilesArriveOneByOne(t *testing.T) {
	var l levelLoader
	g := drowsetest.Run(t, drowse.Config{}, l.setup, drowsetest.Options{Assets: levelFiles, HoldLoads: "*"})
	g.Advance(time.Hour)
	l.expect(t, g, 0, 0, "level/a", "level/b", "level/deep/c")
	g.ReleaseLoads("level/b")
	l.expect(t, g, 1, 0, "level/a", "level/deep/c")
	g.ReleaseLoads()
	l.expect(t, g, 3, 1)
	if l.err != nil {
		t.Error(l.err)
	}
}

func TestOnlyMatchingFilesAreHeld(t *testing.T) {
	var l levelLoader
	g := drowsetest.Run(t, drowse.Config{}, l.setup, drowsetest.Options{Assets: levelFiles, HoldLoads: "level/*"})
	l.expect(t, g, 1, 0, "level/a", "level/b")
	l.load("menu")
	l.expect(t, g, 2, 1, "level/a", "level/b")
	g.HoldLoads("menu")
	l.load("menu")
	l.expect(t, g, 2, 1, "level/a", "level/b", "menu")
}

func TestAFailedLoadCanBeTriedAgain(t *testing.T) {
	var l levelLoader
	g := drowsetest.Run(t, drowse.Config{}, l.setup, drowsetest.Options{Assets: levelFiles, HoldLoads: "level/a"})
	g.FailLoads()
	l.expect(t, g, 2, 1)
	if l.err == nil || errors.Is(l.err, fs.ErrNotExist) || !strings.Contains(l.err.Error(), "level/a") {
		t.Errorf("the error is %v", l.err)
	}
	l.load("level/a")
	l.expect(t, g, 2, 1, "level/a")
	g.ReleaseLoads("level/a")
	l.expect(t, g, 3, 2)
}

func TestAJobMayWaitForAnotherThatIsHeld(t *testing.T) {
	ended := 0
	g := drowsetest.Run(t, drowse.Config{}, func(app *drowse.App) error {
		shared := sync.OnceValue(func() error { _, err := app.LoadFile("menu"); return err })
		for range 2 {
			app.Async(shared, func(error) { ended++ })
		}
		return nil
	}, drowsetest.Options{Assets: levelFiles, HoldLoads: "*"})
	g.AssertAsleep()
	before := ended
	g.ReleaseLoads()
	g.AssertAsleep()
	if before != 0 || ended != 2 {
		t.Errorf("%d jobs ended while the file was held, and %d in all", before, ended)
	}
}
