//go:build !js

package shipping_test

import (
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

// mockSDK records its calls, and leaves each ad for the test to end.
const mockSDK = `
	window.calls = [];
	const note = (name) => async () => void calls.push(name);
	const show = (name) => (started) => new Promise((resolve, reject) => {
		calls.push(name);
		started();
		window.ad = { resolve, reject };
	});
	window.PokiSDK = {
		init: note("init"), gameLoadingFinished: note("loaded"), gameplayStart: note("start"), gameplayStop: note("stop"),
		commercialBreak: show("break"), rewardedBreak: show("rewarded"),
	};`

func readText(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestTheManualsPortalPageRuns(t *testing.T) {
	manual := readText(t, "../../../docs/portals.md")
	showAd := regexp.MustCompile(`(?s)func showAd.*?\n}`).FindString(manual)
	if showAd == "" || !strings.Contains(readText(t, gamePackage+"/main.go"), showAd) {
		t.Fatal("the test's game needs the manual's showAd")
	}
	_, page, _ := strings.Cut(manual, "```html\n")
	page, _, _ = strings.Cut(page, "```")
	page = regexp.MustCompile(`https?://[^"]*`).ReplaceAllString(page, "sdk.js")
	serve := func(text string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, text) }
	}
	h := newHost(t)
	h.ship("", 1, false)
	h.setFaults(map[string]http.HandlerFunc{"portal.html": serve(page), "sdk.js": serve(mockSDK)})
	p := tab{browsertest.Open(t, h.url+"portal.html", browsertest.Options{}), t}
	p.expect("11")
	for _, c := range []struct{ kind, end, want string }{
		{"break", "ad.resolve(true)", "false false"},
		{"rewarded", "ad.resolve(true)", "true false"},
		{"rewarded", "ad.reject()", "false false"},
	} {
		p.send("show", c.kind)
		p.WaitFor("window.ad")
		p.send("paused", "")
		p.expect("true")
		p.Eval(c.end+"; window.ad = null", nil)
		p.expect(c.want)
	}
	p.expectValue("calls.join(' ')", "init loaded start stop break stop rewarded stop rewarded")

	h.setFaults(map[string]http.HandlerFunc{"portal.html": serve(page), "sdk.js": serve("")})
	p.expectVisit("11")
	p.send("show", "rewarded")
	p.expect("false false")
}
