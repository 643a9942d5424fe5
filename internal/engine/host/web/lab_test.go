//go:build !js

package web_test

import (
	_ "embed" // for the spy
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/host/web/testdata/pictures"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

//go:embed testdata/spy.js
var spyScript string

const labPackage = "./testdata/lab"

type options = browsertest.Options

var (
	red    = color.RGBA{255, 0, 0, 255}   // the hero
	blue   = color.RGBA{0, 0, 255, 255}   // the game's background
	yellow = color.RGBA{255, 255, 0, 255} // the page's
	green  = color.RGBA{0, 255, 0, 255}
	black  = color.RGBA{0, 0, 0, 255}
)

func square(c color.RGBA) []byte { return pictures.Square(c) }

// labSite serves the lab and its assets.
func labSite(t *testing.T) http.Handler {
	built := browsertest.Build(t, site.Options{Package: labPackage})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if file, ok := pictures.Assets()[strings.TrimPrefix(r.URL.Path, "/")]; ok {
			_, _ = w.Write(file.Data)
			return
		}
		r.Header.Del("Accept-Encoding")
		built.ServeHTTP(w, r)
	})
}

// gated holds back the paths with a suffix until open is called.
func gated(next http.Handler, suffix string) (handler http.Handler, open func()) {
	gate := make(chan struct{})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, suffix) {
			select {
			case <-gate:
			case <-r.Context().Done():
			}
		}
		next.ServeHTTP(w, r)
	}), func() { close(gate) }
}

// lab is a page of testdata/lab. Its methods speak to window.game.
type lab struct {
	*browsertest.Page
	t *testing.T
}

// visit opens a page without waiting for a game.
func visit(t *testing.T, url string, opts options) lab {
	t.Helper()
	opts.Script = spyScript + opts.Script
	l := lab{browsertest.Open(t, url, opts), t}
	l.WaitFor("window.start")
	return l
}

// play opens a game that fills the page.
func play(t *testing.T, opts options) lab {
	t.Helper()
	l := visit(t, browsertest.Serve(t, labSite(t)), opts)
	l.do("await game.ready")
	return l
}

// blank opens a page on which the test mounts games itself.
func blank(t *testing.T) lab {
	t.Helper()
	return visit(t, browsertest.Serve(t, labSite(t)), options{Query: "manual"})
}

func (l lab) do(script string) {
	l.t.Helper()
	l.Eval("(async () => {"+script+"})()", nil)
}

// get returns the value of an expression as text.
func (l lab) get(expression string) (text string) {
	l.t.Helper()
	l.Eval("(async () => String(await ("+expression+")))()", &text)
	return text
}

func (l lab) expect(expression, want string) {
	l.t.Helper()
	if got := l.get(expression); got != want {
		l.t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func quote(text string) []byte {
	quoted, _ := json.Marshal(text)
	return quoted
}

func (l lab) ask(name, data string) string {
	l.t.Helper()
	return l.get(fmt.Sprintf("game.ask(%s, %s)", quote(name), quote(data)))
}

// waitAnswer asks until the answer holds a text.
func (l lab) waitAnswer(name, want string) {
	l.t.Helper()
	l.WaitFor(fmt.Sprintf("(await game.ask(%s)).includes(%s)", quote(name), quote(want)))
}

// logged checks what the game has logged since the last call.
func (l lab) logged(want ...string) {
	l.t.Helper()
	l.WaitFor(fmt.Sprint("game.log.length >= ", len(want)))
	var got []string
	l.Eval(`game.ask("echo").then(() => game.log.splice(0))`, &got)
	if !slices.Equal(got, want) {
		l.t.Errorf("the game logged %q, want %q", got, want)
	}
}

// picture returns the screen once the game has come to rest.
func (l lab) picture() *image.RGBA {
	l.t.Helper()
	l.WaitQuiet()
	return l.Screenshot()
}

// shows checks the box, in device pixels, that is all of one color, and that nothing else has it.
func (l lab) shows(c color.RGBA, want image.Rectangle) {
	l.t.Helper()
	picture := l.picture()
	got, count := extent(picture, c)
	if got != want || count != want.Dx()*want.Dy() {
		l.t.Errorf("%v covers %d pixels in %v, want all of %v", c, count, got, want)
	}
}

func extent(picture *image.RGBA, c color.RGBA) (box image.Rectangle, count int) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y) == c {
				box, count = box.Union(image.Rect(x, y, x+1, y+1)), count+1
			}
		}
	}
	return box, count
}

// hero is where the hero shows at ratio 1, after moving right.
func hero(moved int) image.Rectangle { return image.Rect(32+moved, 32, 48+moved, 48) }

// resize changes the screen, and waits until the page has told the game.
func (l lab) resize(width, height int, ratio float64) {
	l.t.Helper()
	l.Resize(width, height, ratio)
	l.WaitFor(fmt.Sprintf("innerWidth === %d && devicePixelRatio === %v", width, ratio))
	l.WaitPainted() // emulation announces a new ratio only when it paints
	l.WaitQuiet()
}

// clickAt clicks, and returns where the game saw it and whether it picked a sprite.
func (l lab) clickAt(x, y float64) string {
	l.t.Helper()
	l.do(`window.pressed = new Promise((resolve) => game.on("press", resolve))`)
	l.Click(x, y)
	return l.get("pressed")
}
