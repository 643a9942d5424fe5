//go:build !js

// Package browsertest runs games in a real Chromium, for the engine's tests.
//
//	func TestMain(m *testing.M) { browsertest.Main(m) }
//
//	func TestWalk(t *testing.T) {
//		page := browsertest.Play(t, "./testdata/walk", browsertest.Options{Query: "map=a.tmj"})
//		page.Hold("ArrowRight", 5)
//		page.AssertAsleep()
//	}
//
// Every failure ends the test. So does any console error, uncaught exception or
// GL error that the test has not taken with Page.Errors.
// A missing browser fails the test too, and go test -short skips it.
package browsertest

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/chrome"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// shared lives as long as the test binary, since a browser and a build each take seconds.
var shared struct {
	browser func() (context.Context, error)
	// softwareBrowser composites without GL.
	softwareBrowser func() (context.Context, error)
	sites           sync.Map // options as text → func() (*site.Site, error)
}

// noPopups saves a third of what opening a tab costs: each window loads the address bar's popups as pages of their own.
const noPopups = "--disable-features=Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"

// Main runs a package's tests from TestMain. The browser starts when a test
// first needs it, and is closed after the last or on an interrupt.
func Main(m *testing.M) {
	interrupted, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	var running sync.WaitGroup
	finished, finish := context.WithCancel(interrupted)
	lazily := func(flags ...string) func() (context.Context, error) {
		return sync.OnceValues(func() (context.Context, error) {
			running.Add(1)
			browser, stop, err := chrome.Launch(finished, chrome.Options{Flags: append(flags, noPopups)})
			if err != nil {
				running.Done()
				return nil, err
			}
			context.AfterFunc(finished, func() {
				stop()
				running.Done()
			})
			return browser, nil
		})
	}
	shared.browser, shared.softwareBrowser = lazily(), lazily("--disable-gpu-compositing")
	keepRunning := context.AfterFunc(interrupted, func() {
		running.Wait()
		os.Exit(1)
	})
	m.Run() // the testing package exits with its result
	keepRunning()
	finish()
	running.Wait()
}

// Build builds a site in fast mode, once per test binary for the same options.
func Build(t testing.TB, opts site.Options) *site.Site {
	t.Helper()
	SkipIfShort(t)
	opts.Fast = true
	build, _ := shared.sites.LoadOrStore(fmt.Sprintf("%#v", opts), sync.OnceValues(func() (*site.Site, error) {
		return site.Build(context.Background(), opts)
	}))
	built, err := build.(func() (*site.Site, error))()
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// Serve serves handler on loopback until the test ends, and returns its URL with a final slash.
func Serve(t testing.TB, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL + "/"
}

// Play builds a main package, opens it and waits for its first frame. For assets,
// tags, another page or a game that never draws, use Build, Serve and Open.
func Play(t testing.TB, pkg string, opts Options) *Page {
	t.Helper()
	page := Open(t, Serve(t, Build(t, site.Options{Package: pkg})), opts)
	page.WaitFirstFrame()
	return page
}
