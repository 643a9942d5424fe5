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
	// SoftwareCompositor selects a browser that composites without GL, and redraws only what a page has damaged.
	SoftwareCompositor bool
}

// Page is one tab, in a window of its own, which closes when the test ends.
type Page struct {
	Probe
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
	Chromium(t)
	launch := shared.browser
	if opts.SoftwareCompositor {
		launch = shared.softwareBrowser
	}
	chromium, err := launch()
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(chromium)
	t.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	p := &Page{ctx: ctx, touch: opts.Touch, console: watchConsole(ctx)}
	p.Probe = NewProbe(t, p.evaluate, p.Errors)
	p.Resize(cmp.Or(opts.Width, 320), cmp.Or(opts.Height, 240), cmp.Or(opts.Ratio, 1))
	if opts.Touch {
		Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 10})
	}
	for _, source := range []string{ProbeScript, opts.Script} {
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

func (p *Page) evaluate(script string, result any) error {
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

// Navigate goes to a URL. Like Reload, it does not wait, since the page may at once reload itself.
func (p *Page) Navigate(url string) {
	p.t.Helper()
	Call(p, cdppage.Navigate, cdppage.NavigateParams{URL: url})
}

// Reload does what the browser's button does.
func (p *Page) Reload() {
	p.t.Helper()
	Call(p, cdppage.Reload, cdppage.ReloadParams{})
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
	return DecodeScreenshot(p.t, shot.Data)
}

// WaitPainted waits until the compositor has the page as it now is. Before that, it
// ignores a new listener or touch-action, and may drop a scroll of a new layout.
func (p *Page) WaitPainted() {
	p.t.Helper()
	p.Screenshot()
}

// DecodeScreenshot returns the pixels of a PNG file.
func DecodeScreenshot(t testing.TB, file []byte) *image.RGBA {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatalf("decoding a screenshot: %v", err)
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}
