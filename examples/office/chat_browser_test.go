//go:build !js

package main

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/office/internal/host"
	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

// bot is a visitor without a page.
type bot struct {
	t     *testing.T
	conn  *websocket.Conn
	hello protocol.Hello

	mu     sync.Mutex
	mirror officetest.Mirror
}

// enterBot connects a bot. Bots of one name are the same person.
func enterBot(t *testing.T, address, name string, at geom.Vec) *bot {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), address+"ws", nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		t.Fatal(err)
	}
	b := &bot{t: t, conn: conn}
	b.hello = protocol.Hello{Attempt: 1, Room: defaultMap, Name: name, Pose: protocol.Pose{Pos: at}, View: geom.Around(at, geom.V(640, 640))}
	copy(b.hello.Session[:], name)
	b.send(&b.hello)
	t.Cleanup(b.leave)
	go func() {
		for {
			_, batch, err := conn.Read(context.Background())
			if err != nil {
				return
			}
			b.mu.Lock()
			_ = b.mirror.Apply(batch) // the hub's tests check the batches
			b.mu.Unlock()
		}
	}()
	return b
}

func (b *bot) send(m protocol.Message) {
	if err := b.conn.Write(b.t.Context(), websocket.MessageBinary, protocol.Append(nil, m)); err != nil {
		b.t.Fatal(err)
	}
}

func (b *bot) leave() { _ = b.conn.CloseNow() }

// awaitChat waits for the last of these lines, and checks that the bot has got no others.
func (b *bot) awaitChat(want ...string) {
	b.t.Helper()
	var got []string
	for limit := time.Now().Add(30 * time.Second); !slices.Contains(got, want[len(want)-1]) && time.Now().Before(limit); {
		time.Sleep(10 * time.Millisecond)
		b.mu.Lock()
		got = slices.Clone(b.mirror.Chat)
		b.mu.Unlock()
	}
	if !slices.Equal(got, want) {
		b.t.Fatalf("%s has got %q, not %q", b.hello.Name, got, want)
	}
}

// writer is a page whose visitor chats.
type writer struct{ *browsertest.Page }

// keys types with real key events, which the game would take for steps.
func (w writer) keys(text string) {
	for _, letter := range strings.ToUpper(text) {
		w.Press("Key" + string(letter))
	}
}

func (w writer) awaitDraft(text string) {
	w.WaitFor(`line.offsetParent && document.activeElement === line && line.value === ` + strconv.Quote(text))
}

// confirm answers the question whether a held draft should go out, as slowly as a person does.
func (w writer) confirm() {
	waitForText(w.Page, "Yes, send")
	time.Sleep(450 * time.Millisecond)
	w.Press("Enter")
}

func TestADraftIsKeptAndGoesOnlyToThoseItIsFor(t *testing.T) {
	var node atomic.Pointer[host.Host]
	node.Store(newNode(t))
	address := browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { node.Load().ServeHTTP(w, r) }))
	ann := writer{browsertest.Open(t, address, browsertest.Options{Width: 360, Height: 640, Query: "name=Ann", Touch: true})}
	waitForText(ann.Page, "1 here")
	beside := start(t, drowsetest.Options{}).me.Pos.Add(geom.V(40, 0))
	enterBot(t, address, "Bob", beside)
	waitForText(ann.Page, "With Bob")

	t.Log("the server restarts in mid-sentence")
	ann.Press("Enter")
	ann.keys("was")
	if err := node.Load().Shutdown(t.Context()); err != nil {
		t.Fatal(err)
	}
	waitForText(ann.Page, "Reconnecting…")
	ann.keys("dad")
	node.Store(newNode(t))
	bob := enterBot(t, address, "Bob", beside)
	waitForText(ann.Page, "2 here")
	ann.Errors() // the attempts that failed
	ann.awaitDraft("wasdad")
	ann.Press("Enter")
	bob.awaitChat("Ann: wasdad")

	t.Log("the partner leaves, and a bystander comes")
	ann.keys("s")
	ann.Eval(`document.activeElement.blur()`, nil) // as selecting a line in the log does
	ann.keys("a")
	ann.Eval(`new Promise((stolen) => {
		const frame = document.body.appendChild(document.createElement("iframe"));
		frame.sandbox = "allow-scripts";
		frame.srcdoc = "<input id=thief><script>thief.focus(); parent.postMessage(0, '*')</script>";
		onmessage = () => stolen();
	})`, nil)
	ann.awaitDraft("sa")
	ann.keys("d")
	bob.leave()
	waitForText(ann.Page, "Nobody is listening")
	ann.keys("saw")
	ann.Press("Enter")
	ann.awaitDraft("sadsaw")
	cy := enterBot(t, address, "Cy", beside)
	waitForText(ann.Page, "Now listening")
	ann.Eval(`say.requestSubmit(), say.requestSubmit()`, nil)
	ann.awaitDraft("sadsaw")
	ann.keys("s")
	ann.Press("Enter")
	ann.confirm()
	cy.awaitChat("Ann: sadsaws")
	ann.WaitFor(`lines.innerText.replace(/\s+/g, " ") === "With Bob Ann wasdad With Cy Ann sadsaws"`)

	t.Log("lines come too quickly")
	ann.Eval(`for (let i = 0; i < 16; i++) { line.value = "quick " + i; say.requestSubmit(); }`, nil)
	ann.WaitFor(`lines.querySelectorAll("p").length === 18 && !lines.innerText.includes("Sending")`)
	var delivered []string
	ann.Eval(`[...lines.querySelectorAll("section:last-child p:not(.failed) .text")].map((e) => "Ann: " + e.textContent)`, &delivered)
	if len(delivered) > 16 {
		t.Fatal("no line was marked")
	}
	cy.awaitChat(delivered...)

	t.Log("a phone's keyboard comes up")
	const newestInView = `lines.clientHeight > 60 && lines.scrollHeight > lines.clientHeight &&
		lines.lastChild.lastChild.getBoundingClientRect().bottom <= lines.getBoundingClientRect().bottom`
	for _, height := range []int{260, 2000, 260} {
		ann.Resize(360, height, 1)
	}
	ann.WaitFor(newestInView)
	cy.send(&protocol.Say{Text: "Slow down"})
	waitForText(ann.Page, "Slow down")
	ann.WaitFor(newestInView)

	t.Log("a retry, once the server takes lines again")
	var failed string
	ann.Eval(`(window.row = lines.querySelector(".failed")).querySelector(".text").textContent`, &failed)
	ann.WaitFor(`row.querySelector(".retry").click(), !row.matches(".unsent")`)
	cy.awaitChat(append(delivered, "Cy: Slow down", "Ann: "+failed)...)

	t.Log("a reload")
	ann.Eval(`for (let i = 0; i < 16; i++) { line.value = "again " + i; say.requestSubmit(); }`, nil)
	ann.keys("wad")
	ann.WaitFor(`lines.querySelector("section:last-child p:last-child.failed")`)
	ann.Reload()
	ann.WaitFor(`!window.row && line.offsetParent && lines.innerText.includes("again 15")`)
	ann.Eval(`[...lines.querySelectorAll(".edit")].pop().click()`, nil)
	ann.awaitDraft("wad again 15")

	t.Log("a meeting empties in mid-sentence")
	harbor := position{Map: defaultMap, Pos: cell(3, 22)}
	state, _ := json.Marshal(harbor)
	ann.Eval(`line.value = "", line.dispatchEvent(new Event("input")), game.send("navigate", `+strconv.Quote(string(state))+`)`, nil)
	waitForText(ann.Page, "Meeting: Harbor")
	dee := enterBot(t, address, "Dee", harbor.Pos)
	ann.WaitFor(`list.textContent.includes("Dee")`)
	ann.Press("Escape")
	ann.Press("Enter")
	ann.keys("sad")
	dee.leave()
	waitForText(ann.Page, "Nobody is listening")
	ann.Press("Enter")
	ann.awaitDraft("sad")
}
