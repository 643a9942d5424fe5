//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// awaitRoom waits until the page has stored a position in a room, and returns it.
func awaitRoom(page *browsertest.Page, room string) (stored string) {
	page.WaitFor(fmt.Sprintf(`JSON.parse(history.state)?.map === %q`, room))
	page.WaitQuiet()
	page.Eval("history.state", &stored)
	return stored
}

func TestTheAddressAndTheHistoryFollowTheVisitor(t *testing.T) {
	page := browsertest.Open(t, serveOffice(t), browsertest.Options{Width: 400, Height: 400, Query: "map=gone.tmj&name=Ann"})
	waitForText(page, "gone.tmj is not available")
	page.WaitFor(`location.search === "?name=Ann"`)
	page.Errors() // the 404
	awaitRoom(page, defaultMap)

	page.Eval(`location.hash = "from-roof&moveTo=to-roof"`, nil)
	arrival := awaitRoom(page, "roof.tmj")
	page.WaitFor(`location.href.endsWith("?name=Ann&map=roof.tmj#entry")`)
	page.Hold("ArrowDown", 5)
	page.WaitFor(fmt.Sprintf("history.state !== %q", arrival))
	left := awaitRoom(page, "roof.tmj")

	page.Eval(`window.old = true`, nil)
	page.Reload()
	page.WaitFor(`!window.old && document.body.innerText.includes("1 here")`)
	if now := awaitRoom(page, "roof.tmj"); now != left {
		t.Errorf("a reload led from %s to %s", left, now)
	}

	page.Eval(`game.on("position", (p) => { window.at = p; }), history.back()`, nil)
	page.WaitFor(`window.at?.includes("office.tmj")`)
	if at := parsePosition(awaitRoom(page, defaultMap)).Pos; !geom.XYWH(25*32, 21*32, 64, 31).Contains(at) {
		t.Errorf("Back led to %v, and not to the foot of the stairs", at)
	}
	page.Eval(`history.forward()`, nil)
	page.WaitFor(fmt.Sprintf("at === %q", left))
	page.AssertAsleep()
}

// misfits lists the panels that overlap or leave the window, and the controls that cannot be reached.
const misfits = `(() => {
	const boxes = ["notes", "people", "chat", "act", "help", "emotes", "site"]
		.map((id) => [id, document.getElementById(id).getBoundingClientRect()]).filter(([, r]) => r.width && r.height);
	const found = [];
	for (const [id, a] of boxes) {
		if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight) found.push(id + " is outside");
		for (const [other, b] of boxes) {
			if (id < other && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) found.push(id + " meets " + other);
		}
	}
	for (const id of ["count", "line", ...(site.hidden ? ["act"] : ["site-tab", "close-site"])]) {
		const element = document.getElementById(id), r = element.getBoundingClientRect();
		if (!element.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2))) found.push(id + " is covered");
	}
	if (people.offsetHeight < count.offsetHeight + list.firstChild.offsetHeight + rename.offsetHeight) found.push("the list shows nobody");
	if (innerWidth - cover.left - cover.right <= 64 || innerHeight - cover.top - cover.bottom <= 64) found.push("the visitor has no room");
	return found;
})()`

func TestPanelsKeepApartAndOutlastTheLogin(t *testing.T) {
	address := serveOffice(t)
	page := browsertest.Open(t, address, browsertest.Options{Width: 360, Height: 640, Touch: true})
	page.WaitFor(`document.activeElement.tagName === "INPUT"`)
	page.Press("Enter")
	page.WaitFor(`document.querySelector("[role=alert]")?.textContent === "Type a name first."`)
	typeInto(page, "Ann")
	waitForText(page, "Tap to walk")

	page.Eval(`location.hash = "moveTo=welcome"`, nil)
	waitForText(page, "Open the website")
	page.WaitQuiet()
	for i := range 12 {
		enterBot(t, address, fmt.Sprint("Visitor ", i), cell(float32(16+3*i), 7))
	}
	waitForText(page, "With Visitor 0")
	waitForText(page, "13 here")
	page.Eval(`{ const { send } = game; game.send = (name, data) => { if (name === "cover") window.cover = JSON.parse(data); send.call(game, name, data); }; } 0`, nil)
	page.Eval(`people.open = true; for (let i = 0; i < 9; i++) { line.value = "Line " + i; say.requestSubmit(); }`, nil)
	for _, siteOpen := range []bool{false, true} {
		page.WaitFor(fmt.Sprint("site.hidden !== ", siteOpen))
		for _, size := range [][2]int{{1200, 480}, {900, 600}, {600, 900}, {844, 390}, {568, 320}, {320, 568}} {
			page.Resize(size[0], size[1], 1)
			page.WaitFor(fmt.Sprint("innerWidth === ", size[0]))
			page.WaitPainted()
			var found json.RawMessage
			page.Eval(misfits, &found)
			if string(found) != "[]" {
				t.Errorf("at %v, with the website open %v: %s", size, siteOpen, found)
			}
		}
		if !siteOpen {
			page.Eval(`act.click()`, nil)
		}
	}
	page.WaitFor(`document.querySelector("#site a[target=_blank]").href.endsWith("/welcome.html")`)

	page.Eval(`line.focus(), window.frame = document.querySelector("iframe"), 0`, nil)
	browsertest.Call(page, input.InsertText, input.InsertTextParams{Text: "a draft"})
	page.Eval(`new Promise((done) => { lines.addEventListener("scroll", done); lines.scrollTop = 40; }).then(() => rename.click())`, nil)
	page.WaitFor(`panels.hidden && document.activeElement.ariaLabel === "Your name"`)
	page.Press("Escape")
	page.WaitFor(`!panels.hidden && line.value === "a draft" && frame.isConnected && lines.scrollTop === 40`)
}

func TestAMapThatDoesNotArriveLetsTheVisitorWalkOn(t *testing.T) {
	built, arrive := browsertest.Build(t, site.Options{Package: "."}), make(chan struct{})
	address := browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/roof.tmj" {
			select {
			case <-arrive:
			case <-r.Context().Done():
			}
		}
		built.ServeHTTP(w, r)
	}))
	page := browsertest.Open(t, address, browsertest.Options{})
	page.WaitFirstFrame()
	page.Eval(`history.pushState(null, "", "?map=roof.tmj"), game.send("navigate", "")`, nil)
	waitForText(page, "slow to load")
	page.Hold("ArrowRight", 3)
	page.WaitQuiet()
	close(arrive)
	page.WaitFor(`performance.getEntriesByType("resource").some((e) => e.name.includes("roof-tiles.png"))`)
	page.Hold("ArrowLeft", 3)
	page.WaitQuiet()
	page.WaitFor(`history.state.includes("office.tmj")`)
}
