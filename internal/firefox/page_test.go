//go:build !js

package firefox

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/browsertest"
	"github.com/drowse-engine/drowse/internal/site"
)

// patience is long, as it is spent only when a test fails.
const patience = 90 * time.Second

// launch starts a browser that has browsertest's probe in every page.
func launch(t *testing.T) *Browser {
	path, err := Ensure(t.Context())
	if errors.Is(err, ErrMissing) && os.Getenv("CI") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	probe, err := os.ReadFile("../browsertest/probe.js")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	b, err := Launch(ctx, path, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	if err := b.Call(ctx, "script.addPreloadScript", Params{"functionDeclaration": "() => {" + string(probe) + "}"}, nil); err != nil {
		t.Fatal(err)
	}
	return b
}

// page is a tab, with the methods of browsertest.Page that the examples need.
type page struct {
	t       *testing.T
	browser *Browser
	id      string
}

// play builds a main package, opens it and waits for its first frame.
func play(t *testing.T, b *Browser, pkg string, width, height int) *page {
	url := browsertest.Serve(t, browsertest.Build(t, site.Options{Package: pkg}))
	var tab struct{ Context string }
	p := &page{t: t, browser: b}
	p.call("browsingContext.create", Params{"type": "tab"}, &tab)
	p.id = tab.Context
	t.Cleanup(func() {
		p.eval("probe.logGLErrors()", nil)
		p.call("browsingContext.close", Params{"context": p.id}, nil)
		if len(b.Errors) > 0 {
			t.Errorf("the page logged errors: %q", b.Errors)
		}
		b.Errors = nil
	})
	p.call("browsingContext.setViewport", Params{"context": p.id, "viewport": Params{"width": width, "height": height}}, nil)
	p.call("browsingContext.navigate", Params{"context": p.id, "url": url, "wait": "complete"}, nil)
	p.waitFor("probe.counts.frames > 0")
	return p
}

func (p *page) call(method string, params Params, result any) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if err := p.browser.Call(ctx, method, params, result); err != nil {
		p.t.Fatal(err)
	}
}

func (p *page) eval(script string, result any) {
	p.t.Helper()
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	p.call("script.evaluate", Params{
		"expression": "(async () => JSON.stringify(await (" + script + ") ?? null))()", "target": Params{"context": p.id}, "awaitPromise": true,
	}, &answer)
	if answer.ExceptionDetails != nil {
		p.t.Fatalf("%s: %s", script, answer.ExceptionDetails.Text)
	}
	if err := json.Unmarshal([]byte(answer.Result.Value), &result); err != nil {
		p.t.Fatal(err)
	}
}

func (p *page) waitFor(expression string) {
	p.t.Helper()
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		var holds bool
		if p.eval(expression, &holds); holds {
			return
		}
		if time.Since(start) > patience || len(p.browser.Errors) > 0 {
			var text string
			p.eval("document.body.innerText", &text)
			p.t.Fatalf("gave up on %s\nthe page says: %q", expression, text)
		}
	}
}

func (p *page) waitFrames(n int) {
	p.t.Helper()
	var frames int
	p.eval("probe.counts.frames", &frames)
	p.waitFor(fmt.Sprint("probe.counts.frames >= ", frames+n))
}

// assertAsleep waits for the page to come to rest, and fails the test unless it stays so.
func (p *page) assertAsleep() {
	p.t.Helper()
	const quiet = "probe.watch(%d, %d).then((w) => !w.raf && !w.timers && JSON.stringify(w.before) === JSON.stringify(w.after))"
	p.waitFor(fmt.Sprintf(quiet, 50, 3))
	var asleep bool
	if p.eval(fmt.Sprintf(quiet, 300, 10), &asleep); !asleep {
		p.t.Fatal("the page does not stay asleep")
	}
}

// Keys as WebDriver names them.
const (
	enter      = "\ue006"
	escape     = "\ue00c"
	arrowRight = "\ue014"
)

func (p *page) perform(source Params, actions ...Params) {
	p.t.Helper()
	source["actions"] = actions
	p.call("input.performActions", Params{"context": p.id, "actions": []Params{source}}, nil)
}

// key takes "keyDown", "keyUp" or both.
func (p *page) key(key string, kinds ...string) {
	p.t.Helper()
	for _, kind := range kinds {
		p.perform(Params{"type": "key", "id": "keyboard"}, Params{"type": kind, "value": key})
	}
}

func (p *page) click(x, y int) {
	p.t.Helper()
	p.perform(Params{"type": "pointer", "id": "mouse"},
		Params{"type": "pointerMove", "x": x, "y": y}, Params{"type": "pointerDown", "button": 0}, Params{"type": "pointerUp", "button": 0})
}

func (p *page) screenshot() *image.RGBA {
	p.t.Helper()
	var shot struct{ Data []byte }
	p.call("browsingContext.captureScreenshot", Params{"context": p.id}, &shot)
	decoded, err := png.Decode(bytes.NewReader(shot.Data))
	if err != nil {
		p.t.Fatal(err)
	}
	pixels := image.NewRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	return pixels
}
