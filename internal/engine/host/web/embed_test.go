//go:build !js

package web_test

import (
	"image"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestTwoGamesShareAPage(t *testing.T) {
	l := blank(t)
	l.do(`window.game = start(box(), { params: { name: "first" } });
		window.other = start(box(), { params: { name: "second", load: "green.png" } });
		game.on("answer", (answer) => (window.early ??= []).push(answer));
		game.send("echo", { a: ["é😀", 1] });
		game.send("echo", "<second>");
		await Promise.all([game.ready, other.ready])`)
	l.expect(`early.join("|")`, `{"a":["é😀",1]}|<second>`)
	l.expect(`Promise.all([game.ask("param", "name"), other.ask("param", "name")])`, "first,second")
	l.shows(green, hero(0).Add(image.Pt(0, 120)))

	l.Press("KeyZ") // neither has the focus
	l.Click(5, 5)
	l.logged("+MouseLeft", "-MouseLeft")
	l.KeyDown("KeyW")
	l.logged("+KeyW")
	l.expect("other.log", "")
	l.Click(5, 125)
	l.logged("-KeyW")
	l.KeyUp("KeyW")

	l.do("other.destroy()")
	l.ask("move", "")
	l.shows(red, hero(32))
	l.assertIdle()
}

func TestAGameThatIsMostOfAStillPageHearsKeysWithoutAClick(t *testing.T) {
	l := blank(t)
	l.do(`window.game = start(box("height:90vh")); await game.ready`)
	l.Press("KeyW")
	l.logged("+KeyW", "-KeyW")
	l.do(`box("height:3000px")`)
	l.scrollsBy("scrollY", "ArrowDown")
	l.logged()
}

func TestHTMLFollowsASpriteOnAScrolledPage(t *testing.T) {
	l := blank(t)
	for _, c := range []struct {
		transform string
		hero      image.Rectangle
	}{{"none", image.Rect(84, 52, 100, 68)}, {"scale(2)", image.Rect(148, 84, 180, 116)}} {
		l.do(`window.game?.destroy(); document.body.replaceChildren();
			const home = box("width:120px;height:90px;margin:520px 20px 900px;transform-origin:0 0;transform:` + c.transform + `");
			const tag = box("position:absolute;width:4px;height:4px;margin:-2px;background:#0f0;pointer-events:none");
			scrollTo(0, 500);
			window.game = start(home);
			game.on("hero", (at) => { [tag.style.left, tag.style.top] = JSON.parse(at).map((v) => v + "px") });
			await game.ready`)
		l.expect(`game.ask("follow")`, "72,40")
		middle := c.hero.Min.Add(c.hero.Max).Div(2)
		l.shows(green, image.Rectangle{middle, middle}.Inset(-2))
		if got := l.clickAt(float64(middle.X), float64(middle.Y)); got != "72,40 true" {
			t.Errorf("with the transform %s a click on the hero gives %s", c.transform, got)
		}
	}
}

func TestDestroyLeaksNothing(t *testing.T) {
	handler, _ := gated(labSite(t), "never.png")
	l := visit(t, browsertest.Serve(t, handler), options{Query: "manual"})
	l.do(`window.kept = []; window.home = box(); window.late = 0; window.nodes = document.querySelectorAll("*").length`)
	ways := []string{
		`const game = start(home)`,
		`const game = start(home);
		while (home.querySelector("progress")?.value === 0) await probe.watch(0, 0)`,
		`const entries = spy.entries, game = start(home, { params: { load: "green.png,never.png" } });
		while (spy.entries === entries) await probe.watch(5, 0)`,
		`const game = start(home, { params: { load: "green.png" } }); await game.ask("timers"); await game.ask("park"); await game.ask("spin")`,
		`const game = start(home); await game.ask("save power");
		await new Promise((resolve) => {
			game.on("answer", () => resolve(game.destroy()));
			game.on("answer", () => late++);
			game.send("echo"); game.send("echo");
		})`,
	}
	for i := range 20 {
		l.do(ways[i%len(ways)] + `; kept.push(game, game.on("log", console.log)); game.destroy(); game.destroy(); game.send("echo")`)
	}
	l.expect("late", "0")
	l.expect(`kept[0].ready.catch((error) => error.message)`, "the game was destroyed")
	l.expect(`document.querySelectorAll("*").length === nodes`, "true")
	l.expect(`spy.made.filter(({ kind }) => kind === "memory").length >= 12`, "true")
	l.assertIdle()
	for range 20 { // an object can need several collections, and a compilation may still run
		browsertest.Call(l.Page, heapprofiler.CollectGarbage, cdp.Empty{})
		if l.get("spy.alive()") == "" {
			break
		}
		l.do("await probe.watch(100, 2)")
	}
	l.expect("spy.alive()", "")
}

// labeled gives every answer one content type.
type labeled struct {
	http.ResponseWriter
	contentType string
}

func (w labeled) WriteHeader(status int) {
	w.Header().Set("Content-Type", w.contentType)
	w.ResponseWriter.WriteHeader(status)
}

func TestASubPathWithWrongTypesInAnIframe(t *testing.T) {
	game, mux := http.StripPrefix("/games/lab", labSite(t)), http.NewServeMux()
	mux.Handle("/games/lab/", game)
	mux.Handle("/games/lab/green.png", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		_, _ = w.Write(square(green))
	}))
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte(`<!doctype html><body style="margin:0"><script>window.start = true</script>
			<iframe src="games/lab/?load=green.png" style="border:0;margin:20px;width:160px;height:120px"></iframe>`))
	})
	l := visit(t, browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isWasm(r) {
			w = labeled{w, "text/html"}
		}
		mux.ServeHTTP(w, r)
	})), options{})
	l.WaitFor("window.game = frames[0].game")
	l.do("await game.ready")
	l.shows(green, hero(0).Add(image.Pt(20, 20)))
	if got := l.clickAt(60, 60); got != "40,40 true" {
		t.Errorf("a click on the hero gives %s", got)
	}
	l.logged("+MouseLeft", "-MouseLeft")
	l.KeyDown("KeyW")
	l.logged("+KeyW")
	l.Click(300, 200)
	l.logged("-KeyW")
	l.waitAnswer("status", "Focused:false")

	l.do(`const { mount } = await import("./games/lab/drowse.js");
		document.body.replaceChildren();
		await mount(document.body, { base: "games/lab", params: { load: "green.png" } }).ready`)
	l.shows(green, hero(0))
}
