//go:build !js

package text_test

import (
	"encoding/json"
	"fmt"
	"image"
	"math"
	"net/http"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/text/internal/fonttest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// request is a copy of the type in testdata/page.
type request struct {
	Text         string
	Pos          geom.Vec
	Style        text.Style
	Family, File string
	Clip         geom.Rect
	Markup       bool
}

type page struct {
	*browsertest.Page
	// release lets the server answer for late.woff2.
	release chan struct{}
}

func open(t *testing.T, options browsertest.Options) page {
	t.Helper()
	game, release := browsertest.Build(t, site.Options{Package: "./testdata/page"}), make(chan struct{})
	url := browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/late.woff2":
			select {
			case <-release:
				_, _ = w.Write(fonttest.WOFF2(gomono.TTF))
			case <-r.Context().Done():
			}
		case "/mono.woff":
			_, _ = w.Write(fonttest.WOFF(gomono.TTF))
		case "/cut.ttf":
			_, _ = w.Write(gomono.TTF[:5000])
		case "/block.fnt":
			_, _ = w.Write([]byte(blockText))
		case "/page 0.png", "/page 1.png":
			_, _ = w.Write(blockPage())
		default:
			game.ServeHTTP(w, r)
		}
	}))
	p := page{browsertest.Open(t, url, options), release}
	p.WaitFirstFrame()
	p.Eval(`window.notes = []; game.on("note", (note) => notes.push(note)), 0`, nil)
	return p
}

func (p page) show(requests ...request) {
	data, _ := json.Marshal(requests)
	p.Eval(fmt.Sprintf(`notes.length = 0; game.send("show", %s)`, data), nil)
	p.waitNote("shown")
}

func (p page) waitNote(start string) {
	p.WaitFor(fmt.Sprintf(`notes.some((note) => note.startsWith(%q))`, start))
	p.WaitQuiet()
}

// showHTML covers the canvas with the browser's own rendering of the same texts.
func (p page) showHTML(requests ...request) {
	data, _ := json.Marshal(requests)
	p.Eval(fmt.Sprintf(`{
		const cover = document.body.appendChild(document.createElement("div"));
		cover.id = "cover";
		cover.style.cssText = "position:fixed;inset:0;background:#fff;color:#000;text-rendering:geometricPrecision";
		for (const { Text, Pos, Style } of %s) {
			const div = cover.appendChild(document.createElement("div"));
			Object.assign(div, { dir: "auto", textContent: Text });
			div.style.cssText = "position:absolute;white-space:pre-wrap;will-change:opacity;left:" + Pos.X + "px;top:" + Pos.Y +
				"px;font:" + Style.Size + "px/" + Style.LineHeight + " sans-serif;max-width:" + (Style.Wrap || 1e4) + "px";
		}
	}`, data), nil)
}

var scripts = []string{
	"Wavy AVATAR, To you: élan ẹ̃ Ωμέγα Привет",
	"مرحبا بالعالم، لا بأس (حسنًا) ١٢٣",
	"नमस्ते दुनिया, क्षत्रिय श्री हिन्दी",
	"日本語のテキスト、中文。한국어",
	"👩🏽‍🚀 👨‍👩‍👧‍👦 🇯🇵🇫🇷 1️⃣ ❤️ ok",
	"He said שלום (עולם) 25% to مصر 12.5!",
	"שלום John, $15 [a-b] עולם?",
	"สวัสดีชาวโลก தமிழ் বাংলা",
}

func sampler() (requests []request) {
	for i, s := range scripts {
		requests = append(requests, request{Text: s, Pos: geom.V(8, 8+32*i), Style: text.Style{Size: 16, LineHeight: 2}})
	}
	return requests
}

func TestBrowserDrawsScriptsAsHTMLDoes(t *testing.T) {
	p := open(t, browsertest.Options{Width: 400, Height: 272})
	p.show(sampler()...)
	for _, ratio := range []float64{1, 1.25, 1.5, 2, 3} {
		p.Resize(400, 272, ratio) // the game is asleep
		p.WaitPainted()           // an emulated screen tells media queries only when it next paints
		p.WaitFor(fmt.Sprintf(`document.querySelector("canvas").width == %g`, 400*ratio))
		p.WaitQuiet()
		ours := p.Screenshot()
		p.showHTML(sampler()...)
		theirs := p.Screenshot()
		p.Eval(`cover.remove()`, nil)
		for i, s := range scripts {
			row := image.Rect(0, int(float64(8+32*i)*ratio), ours.Rect.Dx(), int(float64(40+32*i)*ratio))
			// HTML puts baselines on whole CSS pixels, so they may be half of one apart.
			if d := difference(ours, theirs, row, int(math.Ceil(ratio/2))); d > 0.08 {
				t.Errorf("ratio %g: %q differs from HTML by %.2f", ratio, s, d)
			}
			if a, b := sharpness(ours, row), sharpness(theirs, row); a < 0.85*b {
				t.Errorf("ratio %g: %q has sharpness %.2f, and in HTML %.2f", ratio, s, a, b)
			}
		}
	}
	p.AssertAsleep()
}

func TestBrowserCounterAsksForNothing(t *testing.T) {
	p := open(t, browsertest.Options{Script: `window.asked = 0;
		for (const [owner, name] of [[CanvasRenderingContext2D, "measureText"], [CanvasRenderingContext2D, "fillText"],
			[Intl.Segmenter, "segment"], [WebGL2RenderingContext, "texSubImage3D"]]) {
			const original = owner.prototype[name];
			owner.prototype[name] = function (...args) { asked++; return original.apply(this, args); };
		}`})
	p.show(request{Text: "🪙 0123456789 coins"})
	var first, then int
	p.WaitFrames(1, func() { p.Eval(`game.send("count", "20"), asked`, &first) })
	p.WaitQuiet()
	p.Eval(`asked`, &then)
	if first == 0 || then != first {
		t.Errorf("the browser was asked %d times for the first text, and %d more while counting", first, then-first)
	}
}

func TestBrowserLateFonts(t *testing.T) {
	p := open(t, browsertest.Options{})
	p.Eval(`document.head.appendChild(document.createElement("style")).textContent =
		'@font-face { font-family: "Late \\"1\\""; src: url(late.woff2) }'`, nil)
	const s = "iiii wide"
	p.show(request{Text: s, File: "mono.woff"})
	p.waitNote("loaded")
	want := p.Screenshot()

	p.show(request{Text: s, Family: `Late "1"`})
	p.AssertAsleep()
	if equal(p.Screenshot(), want) {
		t.Fatal("the fallback looks like the font")
	}
	close(p.release)
	p.waitNote("resized")
	if !equal(p.Screenshot(), want) {
		t.Error("the page's font did not reach the screen")
	}

	p.show(request{Text: s, File: "cut.ttf"})
	p.waitNote("cut.ttf: the font is damaged")
	p.show(request{Text: "AB", File: "block.fnt"})
	p.waitNote("loaded")
	if got := drawnBounds(p.Screenshot()); got != image.Rect(1, 2, 10, 8) {
		t.Errorf("the bitmap font covers %v", got)
	}
}

func TestBrowserPixelArtLabelsAreHTML(t *testing.T) {
	p := open(t, browsertest.Options{Query: "pixelart=1"})
	label := request{Text: "<b>Sharp</b> & clipped", Pos: geom.V(20, 40), Style: text.Style{Size: 20}, Clip: geom.XYWH(0, 0, 148, 200)}
	p.show(label)
	if !strings.Contains(p.Text(), label.Text) {
		t.Fatalf("the page shows %q", p.Text())
	}
	asHTML := p.Screenshot()
	p.Eval(`window.writes = 0;
		new MutationObserver((list) => { writes += list.length; })
			.observe(document.querySelector("[aria-hidden]"), { subtree: true, attributes: true, childList: true })`, nil)
	p.Press("KeyA")
	p.MouseMove(30, 50)
	p.AssertAsleep()
	var untouched bool
	p.Eval(`writes == 0 && document.elementFromPoint(30, 50).tagName == "CANVAS"`, &untouched)
	if !untouched {
		t.Error("an unchanged label wrote to the page, or takes the pointer")
	}
	p.Eval(`game.send("hide")`, nil)
	p.WaitFor(`!document.body.innerText.includes("Sharp")`)

	p.show(label)
	p.Eval(`game.send("sharpen")`, nil)
	p.WaitFor(`!document.body.textContent.includes("Sharp")`)
	p.WaitQuiet()
	asSprites := p.Screenshot()
	if d := difference(asHTML, asSprites, asHTML.Rect, 1); d > 0.08 || drawnBounds(asHTML).Max.X > 148 {
		t.Errorf("HTML covers %v and sprites %v; they differ by %.2f", drawnBounds(asHTML), drawnBounds(asSprites), d)
	}
}

func TestBrowserHTMLLabelsComeAndGoWithTheCamera(t *testing.T) {
	p := open(t, browsertest.Options{Query: "pixelart=1"})
	p.show(request{Text: "First", Pos: geom.V(3000, 40)}, request{Text: "Second", Pos: geom.V(20, 40)})
	for _, step := range [][2]string{{"40", "Second"}, {"3000", "First"}, {"1500", ""}, {"40", "Second"}} {
		p.Eval(fmt.Sprintf(`game.send("scroll", %q)`, step[0]), nil)
		p.WaitFor(fmt.Sprintf(`document.body.innerText.trim() == %q`, step[1]))
	}
	var order []string
	p.Eval(`[...document.querySelector("[aria-hidden]:not(canvas):has(div)").children]
		.sort((a, b) => a.style.zIndex - b.style.zIndex).map((label) => label.textContent)`, &order)
	if strings.Join(order, " ") != "First Second" {
		t.Errorf("from the bottom up, the labels are %q", order)
	}
}

func TestBrowserGivesBackTheMemoryOfHugeGlyphs(t *testing.T) {
	p := open(t, browsertest.Options{Script: `const original = WebGL2RenderingContext.prototype.texStorage3D;
		WebGL2RenderingContext.prototype.texStorage3D = function (...args) { window.pages = args[5]; return original.apply(this, args); };`})
	small := request{Text: "Small", Pos: geom.V(20, 20)}
	p.show(small)
	want, requests := p.Screenshot(), []request{small}
	for i := range 60 {
		requests = append(requests, request{Text: "W", Style: text.Style{Size: float32(450 + i)}})
	}
	p.show(requests...)
	p.WaitFor(`pages > 1`)
	p.show(small)
	p.WaitFor(`pages == 1`)
	if !equal(p.Screenshot(), want) {
		t.Error("the remaining label has changed")
	}
}
