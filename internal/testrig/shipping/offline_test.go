//go:build !js

package shipping_test

import (
	"fmt"
	"io"
	"net/http"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/serviceworker"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

// These scripts look into the cache of the game in the page's folder.
const (
	cache       = "(await caches.open(`drowse ${new URL('.', location)}`))"
	storedLevel = "(await " + cache + ".keys()).filter((r) => r.url.includes('late.txt')).length"
	storedState = "(await (await " + cache + ".match('./?state')).json())"
)

func openStored(t *testing.T, url string) tab {
	t.Helper()
	p := tab{browsertest.Open(t, url, browsertest.Options{}), t}
	t.Cleanup(func() { p.Errors() }) // the failed requests
	p.WaitFor("navigator.serviceWorker.controller?.scriptURL === new URL('drowse-worker.js', location).href")
	return p
}

// visit opens the page again, and returns what the game read as it started.
func (p tab) visit() string {
	p.t.Helper()
	p.Leave("location.reload()")
	return p.take(1)
}

func (p tab) expectVisit(want string) {
	p.t.Helper()
	if got := p.visit(); got != want {
		p.t.Fatalf("the game started with %q, want %q", got, want)
	}
}

// expectUpdate allows for a machine so slow that the update is left for the next visit.
func (p tab) expectUpdate(old, next string, beforeEachVisit ...func()) {
	p.t.Helper()
	for range 10 {
		for _, prepare := range beforeEachVisit {
			prepare()
		}
		if got := p.visit(); got == next {
			return
		} else if got != old {
			p.t.Fatalf("the game started with %q, want %q or %q", got, old, next)
		}
	}
	p.t.Fatalf("the game never started with %q", next)
}

// checkForUpdatesUntil asks what each starting page asks, which has the worker clean up.
func (p tab) checkForUpdatesUntil(condition string) {
	p.t.Helper()
	p.WaitFor("await fetch('drowse-latest.json') && " + condition)
}

func (p tab) stopWorkers() {
	browsertest.Call(p.Page, serviceworker.Enable, struct{}{})
	browsertest.Call(p.Page, serviceworker.StopAllWorkers, struct{}{})
}

func TestAnOfflineGameStartsWithoutItsHostAndUpdatesWhole(t *testing.T) {
	h := newHost(t)
	h.ship("", 1, true)
	h.ship("inner game", 7, true)
	stale := map[string]http.HandlerFunc{"late.txt": func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "1") }}
	var oldTab, inner, p tab
	step := func(name string, run func()) {
		t.Log(name) // the steps share their tabs, so they cannot be subtests
		run()
	}

	step("the first visit", func() {
		oldTab = openStored(t, h.url)
		oldTab.expect("11")
		if problems := browsertest.Call(oldTab.Page, cdppage.GetInstallabilityErrors, struct{}{}).InstallabilityErrors; len(problems) > 0 {
			t.Errorf("the game cannot be installed: %+v", problems[0])
		}
		oldTab.expectValue("fetch('manifest.webmanifest').then(async (r) => (await r.json()).name)", "Zoë's <game>")
		oldTab.expectValue("fetch('api/scores').then((r) => r.text())", "GET")
		oldTab.expectValue("fetch('api/scores', {method: 'POST'}).then((r) => r.text())", "POST")
		inner = openStored(t, h.url+"inner%20game/")
		inner.expect("77")
	})

	step("without the host", func() {
		h.setStopped(true)
		inner.stopWorkers()
		p = openStored(t, h.url+"?level=2")
		p.expect("11")
		p.expectValue("fetch('same.txt', {headers: {range: 'bytes=2-4'}}).then(async (r) => r.status + await r.text())", "206234")
		p.expectValue("fetch('api/scores').catch(() => 'failed')", "failed")
		h.setStopped(false)
	})

	step("an update with a file that is cut off, and then stale", func() {
		h.ship("", 2, true)
		h.setFaults(map[string]http.HandlerFunc{"late.txt": func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "1") }})
		p.expectVisit("11")
		p.WaitFor(storedState + ".failingSince")
		h.setFaults(stale)
		p.expectVisit("11")
	})

	step("the rest of the update", func() {
		h.setFaults(nil)
		p.expectUpdate("11", "22")
		if !h.served("late.txt") || h.served("first.txt") || h.served("same.txt") {
			t.Error("the update should fetch what it lacks, and nothing else")
		}
	})

	step("the old tab keeps its files until it goes", func() {
		p.stopWorkers()
		for reader, want := range map[tab]string{oldTab: "1", p: "2"} {
			reader.send("read", "late.txt")
			reader.expect(want)
		}
		var versioned string
		oldTab.Eval("performance.getEntriesByType('resource').find((e) => e.name.includes('first.txt?v=')).name", &versioned)
		oldTab.Eval(fmt.Sprintf("document.body.append(Object.assign(document.createElement('iframe'), {src: %q}))", versioned), nil)
		oldTab.WaitFor("frames[0].document.body.textContent === '1'")
		p.WaitFor(storedLevel + " === 2")
		oldTab.expectVisit("22")
		p.checkForUpdatesUntil(storedLevel + " === 1")
		oldTab.Leave("location.replace('about:blank')")
	})

	step("a host that stays wrong for a day", func() {
		h.ship("", 3, true)
		h.setFaults(stale)
		p.expectVisit("22")
		p.WaitFor(storedState + ".failingSince")
		// A stopped worker reads its state again. One that is still busy may overwrite this, so it is repeated.
		p.expectUpdate("22", "33", func() {
			p.WaitFor("await " + cache + ".put('./?state', Response.json({..." + storedState + ", failingSince: 1})) ?? true")
			p.stopWorkers()
		})
		h.setFaults(nil)
	})

	step("a build that is not offline", func() {
		h.ship("", 4, true)
		p.expectUpdate("33", "44")
		p.WaitFor(storedState + ".current")
		p.expectVisit("44")
		h.ship("", 5, false)
		p.expectUpdate("44", "55")
		p.checkForUpdatesUntil("(await caches.keys()).length === 1 && (await navigator.serviceWorker.getRegistrations()).length === 1")
	})

	step("the other game is untouched", func() {
		h.setStopped(true)
		inner.expectVisit("77")
	})
}

func TestAnOfflineGameRunsWithoutServiceWorkers(t *testing.T) {
	h := newHost(t)
	h.ship("", 1, true)
	// This is what a sandboxed iframe does.
	const denied = `Object.defineProperty(navigator, "serviceWorker", { get() { window.asked = true; throw new DOMException("", "SecurityError"); } })`
	p := tab{browsertest.Open(t, h.url, browsertest.Options{Script: denied}), t}
	p.expect("11")
	p.WaitFor("window.asked")
	p.send("read", "late.txt")
	p.expect("1")
}
