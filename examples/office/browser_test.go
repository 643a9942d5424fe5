//go:build !js

package main

import (
	"context"
	"log/slog"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/drowse-engine/drowse/examples/office/internal/bus"
	"github.com/drowse-engine/drowse/examples/office/internal/host"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// spy counts the sockets that a page opens and the sounds that it starts.
const spy = `
	window.spy = { sockets: 0, sounds: 0 };
	window.WebSocket = class extends WebSocket { constructor(...args) { super(...args); spy.sockets++; } };
	const { start } = AudioBufferSourceNode.prototype;
	AudioBufferSourceNode.prototype.start = function (...args) { spy.sounds++; return start.apply(this, args); };`

// serveOffice runs a real node with the real client, and returns its address.
func serveOffice(t *testing.T) string {
	t.Helper()
	return browsertest.Serve(t, newNode(t))
}

func newNode(t *testing.T) *host.Host {
	t.Helper()
	return startNode(t, "assets", host.Config{Page: browsertest.Build(t, site.Options{Package: "."})})
}

// startNode runs a node with a folder of maps. Without a Page, the folder is the site too.
func startNode(t *testing.T, maps string, config host.Config) *host.Host {
	t.Helper()
	quiet := slog.New(slog.DiscardHandler)
	root, err := os.OpenRoot(maps)
	if err != nil {
		t.Fatal(err)
	}
	nats, err := bus.Embed(quiet)
	if err != nil {
		t.Fatal(err)
	}
	if config.Page == nil {
		config.Page = host.Folder(root)
	}
	config.Maps, config.DefaultMap, config.Bus, config.Log = host.NewMaps(root), defaultMap, nats, quiet
	node := host.New(config)
	t.Cleanup(func() {
		if err := node.Shutdown(context.Background()); err != nil {
			t.Error(err)
		}
		nats.Close()
		_ = root.Close()
	})
	return node
}

func waitForText(page *browsertest.Page, text string) {
	page.WaitFor("document.body.innerText.includes(" + strconv.Quote(text) + ")")
}

// typeInto waits for a text field to have the keyboard, types and presses Enter.
func typeInto(page *browsertest.Page, text string) {
	page.WaitFor(`document.activeElement.tagName === "INPUT"`)
	browsertest.Call(page, input.InsertText, input.InsertTextParams{Text: text})
	page.Press("Enter")
}

func say(page *browsertest.Page, text string) {
	page.Press("Enter")
	typeInto(page, text)
	page.Press("Escape")
}

func TestAloneInChromium(t *testing.T) {
	page := browsertest.Play(t, ".", browsertest.Options{Width: 480, Height: 320, Script: spy})
	page.AssertAsleep()
	before := page.Screenshot()
	page.Hold("ArrowRight", 5)
	page.AssertAsleep()
	var sockets int
	page.Eval("spy.sockets", &sockets)
	if sockets > 0 || picture.Compare(page.Screenshot(), before, 2).Off == 0 {
		t.Errorf("it opened %d sockets, or did not walk", sockets)
	}
}

func TestAWebsiteOpensInASandbox(t *testing.T) {
	page := browsertest.Play(t, ".", browsertest.Options{Width: 480, Height: 320, Query: "inspect"})
	page.WaitFor(`[...document.querySelectorAll("*")].some((e) => e.shadowRoot?.textContent.includes("Asleep"))`)
	page.Click(240+3*64, 160-64) // before the kiosk: three cells to the right and one up
	waitForText(page, "Open the website")
	page.Press("Space")
	page.WaitFor(`document.querySelector("iframe")?.src.endsWith("/welcome.html")`)
	var sandbox string
	page.Eval(`document.querySelector("iframe").sandbox.value`, &sandbox)
	if sandbox == "" || strings.Contains(sandbox, "same-origin") {
		t.Errorf("the frame's sandbox is %q", sandbox)
	}
}

func TestABrokenMapShowsItsError(t *testing.T) {
	page := browsertest.Open(t, browsertest.Serve(t, browsertest.Build(t, site.Options{Package: "."})), browsertest.Options{Query: "map=welcome.html"})
	page.WaitFor(`document.querySelector("[role=alert]")?.innerText.includes("welcome.html")`)
	page.Errors()
}

func TestTwoPagesMeetAndChat(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)>`
	address := serveOffice(t)
	ann := browsertest.Open(t, address, browsertest.Options{Width: 400, Height: 320, Query: "name=Ann", Script: spy})
	waitForText(ann, "1 here")
	ann.AssertAsleep()
	bob := browsertest.Open(t, address, browsertest.Options{Width: 400, Height: 320})
	typeInto(bob, "<i>Bob")
	waitForText(ann, "With <i>Bob")
	waitForText(bob, "With Ann")
	say(ann, markup)
	waitForText(bob, markup)
	bob.WaitFor(`!document.querySelector("img, bdi *")`)

	// Ann presses on towards the reception desk, which keeps her near Bob, and her tab is hidden.
	ann.WaitFrames(1, func() { ann.KeyDown("ArrowUp") })
	ann.SetHidden(true)
	var sounds int
	ann.Eval("spy.sounds", &sounds)
	hidden := ann.Counts()
	say(bob, "Still there?")
	waitForText(ann, "Still there?")
	ann.WaitFor("spy.sounds > " + strconv.Itoa(sounds))
	if c := ann.Counts().Since(hidden); c.Frames > 0 {
		t.Errorf("hidden: %+v", c)
	}
	ann.WaitFrames(1, func() { ann.SetHidden(false) })
	ann.AssertAsleep() // so the key is not stuck
	bob.AssertAsleep()
	ann.WaitFor("spy.sockets === 1")
}
