//go:build !js

package browsertest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"image"
	"image/draw"
	"image/png"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience bounds every wait. Only a failing test spends it.
const patience = 60 * time.Second

// Options describes the screen and the address of a page.
type Options struct {
	Query         string  // without the "?"
	Width, Height int     // in CSS pixels; 320x240 when zero
	Ratio         float64 // device pixels per CSS pixel; 1 when zero
	Touch         bool    // a phone's touch screen and viewport rules
	Script        string  // runs in every document before its own scripts, and after the probe
}

// Page is one tab, in a window of its own, which closes when the test ends.
type Page struct {
	t       testing.TB
	ctx     context.Context
	touch   bool
	console *console
	buttons int64 // the mouse buttons that are down
}

// Open opens a URL and waits for the page's load event, but not for a game.
func Open(t testing.TB, url string, opts Options) *Page {
	t.Helper()
	if shared.browser == nil {
		t.Fatal("add this to the package: func TestMain(m *testing.M) { browsertest.Main(m) }")
	}
	chromium, err := shared.browser()
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(chromium)
	t.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	p := &Page{t: t, ctx: ctx, touch: opts.Touch, console: watchConsole(ctx)}
	p.Resize(cmp.Or(opts.Width, 320), cmp.Or(opts.Height, 240), cmp.Or(opts.Ratio, 1))
	if opts.Touch {
		Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 10})
	}
	for _, source := range []string{probeScript, opts.Script} {
		if source != "" {
			Call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: source})
		}
	}
	if opts.Query != "" {
		url += "?" + opts.Query
	}
	if _, err := run(p, chromedp.Navigate(url)); err != nil {
		t.Fatalf("opening %s: %v", url, err)
	}
	t.Cleanup(p.reportErrors)
	return p
}

// Context returns the tab's chromedp context.
func (p *Page) Context() context.Context { return p.ctx }

// Call sends a DevTools command that Page has no method for.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	if err != nil {
		p.t.Fatalf("%s: %v", command.Method, err)
	}
	return result
}

func run[T any](p *Page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Eval runs JavaScript, awaits its value, and decodes that as JSON into result
// unless result is nil.
func (p *Page) Eval(script string, result any) {
	p.t.Helper()
	if err := p.eval(script, result); err != nil {
		p.t.Fatalf("%s: %v", script, err)
	}
}

func (p *Page) eval(script string, result any) error {
	if result == nil {
		_, err := run(p, chromedp.Evaluate[chromedp.Void](script, chromedp.EvalAwaitPromise))
		return err
	}
	raw, err := run(p, chromedp.Evaluate[[]byte](script, chromedp.EvalAwaitPromise))
	if err != nil {
		return err
	}
	if len(raw) == 0 {
		raw = []byte("null")
	}
	return json.Unmarshal(raw, result)
}

// WaitFor waits until a JavaScript expression is truthy, across reloads too. It
// polls from outside, so the page gets no timer or frame from it.
func (p *Page) WaitFor(expression string) {
	p.t.Helper()
	p.wait(expression, func() (bool, error) {
		var done bool
		err := p.eval("(async () => !!(await ("+expression+")))()", &done)
		return done, err
	})
}

// wait retries after errors, since a page that is reloading cannot answer.
func (p *Page) wait(what string, done func() (bool, error)) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		ok, err := done()
		if ok && err == nil {
			return
		}
		if time.Now().After(deadline) || p.ctx.Err() != nil {
			p.t.Fatalf("gave up waiting for %s (last error: %v)\nthe page says: %q", what, err, p.Text())
		}
	}
}

// Text returns the text that the page shows.
func (p *Page) Text() string {
	p.t.Helper()
	var text string
	p.Eval("document.documentElement.innerText", &text)
	return strings.TrimSpace(text)
}

// Resize sets the viewport, in CSS pixels, and the pixel ratio.
func (p *Page) Resize(width, height int, ratio float64) {
	p.t.Helper()
	Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(width), Height: int64(height), DeviceScaleFactor: ratio, Mobile: p.touch,
	})
}

// SetHidden hides or shows the tab, by minimizing its window.
func (p *Page) SetHidden(hidden bool) {
	p.t.Helper()
	window := Call(p, browser.GetWindowForTarget, browser.GetWindowForTargetParams{})
	state := browser.WindowStateNormal
	if hidden {
		state = browser.WindowStateMinimized
	}
	Call(p, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: state}})
	p.WaitFor("document.hidden === " + strconv.FormatBool(hidden))
}

// Screenshot returns what the viewport shows, in device pixels.
func (p *Page) Screenshot() *image.RGBA {
	p.t.Helper()
	shot := Call(p, cdppage.CaptureScreenshot, cdppage.CaptureScreenshotParams{OptimizeForSpeed: new(true)})
	decoded, err := png.Decode(bytes.NewReader(shot.Data))
	if err != nil {
		p.t.Fatalf("decoding a screenshot: %v", err)
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}
