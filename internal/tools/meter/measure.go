//go:build !js

package meter

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// Options says how a page is measured.
type Options struct {
	// Width and Height are the viewport in CSS pixels, and DPR its pixel ratio.
	Width, Height int
	DPR           float64
	// Wait is how long the page may take to draw. Zero measures a page that draws nothing.
	Wait time.Duration
	// Warmup runs from the first frame to the start of the measured Window.
	Warmup, Window time.Duration
	// Hold names the keys that are held down throughout.
	Hold []string
	// NoRaster drops WebGL draws, clears and blits, which leaves the page's own work and its uploads.
	NoRaster bool
	// NoGPUTime leaves out the timer queries, and so their small cost.
	NoGPUTime bool
}

// Validate reports the first option that cannot be measured with.
func (o Options) Validate() error {
	const maxSide = 16384
	switch {
	case o.Window <= 0:
		return errors.New("the time to measure must be above zero")
	case o.Warmup < 0 || o.Wait < 0:
		return errors.New("the warm-up and the wait cannot be negative")
	case !(o.DPR > 0):
		return errors.New("the pixel ratio must be above zero")
	case min(o.Width, o.Height) < 1 || float64(max(o.Width, o.Height))*o.DPR > maxSide:
		return fmt.Errorf("each side of the page must be from 1 to %d device pixels", maxSide)
	}
	for _, name := range o.Hold {
		if _, err := findKey(name); err != nil {
			return err
		}
	}
	return nil
}

// Measure opens url in a new tab, and so a new process, and measures it once.
func (b *Browser) Measure(ctx context.Context, url string, o Options) (Sample, error) {
	if err := o.Validate(); err != nil {
		return Sample{}, err
	}
	tabCtx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	defer closeTab()
	if err := chromedp.Do(tabCtx); err != nil {
		return Sample{}, b.explain(ctx, fmt.Errorf("opening a tab: %w", err))
	}
	t := &tab{answerTimeout: max(b.answerTimeout, o.Wait), downloads: map[network.RequestID]bool{}, tallies: map[runtime.ExecutionContextID]bool{}}
	t.ctx, t.fail = context.WithCancelCause(tabCtx)
	defer t.fail(nil)
	defer context.AfterFunc(ctx, func() { t.fail(context.Cause(ctx)) })()

	sample, err := b.measureIn(t, url, o)
	if t.ctx.Err() != nil {
		sample, err = Sample{}, context.Cause(t.ctx)
	}
	return sample, b.explain(ctx, err)
}

func (b *Browser) measureIn(t *tab, url string, o Options) (Sample, error) {
	if err := t.prepare(o); err != nil {
		return Sample{}, err
	}
	if err := settle(t.ctx, b.settle); err != nil {
		return Sample{}, err
	}
	if err := t.open(url, o); err != nil {
		return Sample{}, err
	}
	if err := sleep(t.ctx, o.Warmup); err != nil {
		return Sample{}, err
	}
	// Reporting a game's network traffic would cost it CPU time.
	if err := t.withTimeout(func(ctx context.Context) error { return call(ctx, network.Disable, cdp.Empty{}) }); err != nil {
		return Sample{}, err
	}
	// The game may have appeared, or lost the focus, after the page's first frame.
	err := t.checkHeld(o.Hold)
	if errors.Is(err, errNotHeld) {
		err = t.hold(o.Hold)
	}
	if err != nil {
		return Sample{}, err
	}
	if err := callTallies(t, "reset()"); err != nil {
		return Sample{}, err
	}
	values, err := b.window(t, o.Window)
	if err != nil {
		return Sample{}, err
	}
	seen, err := t.readCounts()
	if err != nil {
		return Sample{}, err
	}
	if err := t.checkHeld(o.Hold); err != nil {
		return Sample{}, err
	}
	seen.record(values)

	t.mu.Lock()
	defer t.mu.Unlock()
	// A page whose loop an exception has ended would look as if it were asleep.
	if t.thrown != "" && seen.Rafs == 0 && len(seen.FrameAt) == 0 && o.Wait > 0 {
		return Sample{}, fmt.Errorf("the page crashed and draws no more: %s", t.thrown)
	}
	values[DownloadBytes], values[TransferBytes] = t.unpacked, t.transferred
	return Sample{Values: values, Files: slices.Clone(t.files), Errors: slices.Clone(t.errors)}, nil
}

// window returns the CPU and power figures of the next d. With procfs,
// nothing talks to the browser meanwhile.
func (b *Browser) window(t *tab, d time.Duration) (Values, error) {
	procs, err := processes(t.ctx)
	if err != nil {
		return nil, err
	}
	read := func() (u usage, err error) {
		u = threadUsage(b.procRoot, procs)
		if len(u.tasks) == 0 {
			err = t.withTimeout(func(ctx context.Context) error {
				u, err = reportedUsage(ctx)
				return err
			})
		}
		return u, err
	}
	before, err := read()
	if err != nil {
		return nil, err
	}
	watts, hasWatts := b.watts(t.ctx, d)
	if err := sleep(t.ctx, time.Until(before.at.Add(d))); err != nil {
		return nil, err
	}
	after, err := read()
	if err != nil {
		return nil, err
	}
	values := after.since(before)
	if hasWatts {
		values[machineWatts] = watts
	}
	return values, nil
}

func call[P, R any](ctx context.Context, command cdp.Command[P, R], params P) error {
	_, err := chromedp.Call(ctx, command, params)
	return err
}

func (t *tab) prepare(o Options) error {
	return errors.Join(
		chromedp.Listen(t.ctx, t.onEvent),
		// chromedp mirrors the DOM, at the page's expense.
		call(t.ctx, css.Disable, cdp.Empty{}),
		call(t.ctx, dom.Disable, cdp.Empty{}),
		t.fitWindow(o),
		call(t.ctx, emulation.SetDeviceMetricsOverride,
			emulation.SetDeviceMetricsOverrideParams{Width: int64(o.Width), Height: int64(o.Height), DeviceScaleFactor: o.DPR}),
		call(t.ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}),
		call(t.ctx, runtime.AddBinding, runtime.AddBindingParams{Name: joinBinding}),
		call(t.ctx, runtime.AddBinding, runtime.AddBindingParams{Name: diedBinding}),
		call(t.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: probeScript(o)}),
	)
}

// fitWindow gives the page room: the browser presents only what lies in the window, whatever size is emulated.
func (t *tab) fitWindow(o Options) error {
	window, err := chromedp.Call(t.ctx, browser.GetWindowForTarget, browser.GetWindowForTargetParams{})
	if err != nil {
		return err
	}
	return call(t.ctx, browser.SetContentsSize,
		browser.SetContentsSizeParams{WindowID: window.WindowID, Width: int64(o.Width), Height: int64(o.Height)})
}

// open loads the page and returns at its first frame, with the keys held.
func (t *tab) open(url string, o Options) error {
	err := t.withTimeout(func(ctx context.Context) error {
		loaded, err := chromedp.Call(ctx, page.Navigate, page.NavigateParams{URL: url})
		if err == nil && loaded.ErrorText != "" {
			err = fmt.Errorf("the page did not load: %s", loaded.ErrorText)
		}
		return err
	})
	if err != nil {
		return err
	}
	for start := time.Now(); ; {
		done, err := t.ready(o)
		if err == nil {
			// Some pages draw only on input, and others listen only once they have drawn.
			err = t.hold(o.Hold)
		}
		// A redirect by script cancels the evaluation, which is tried again.
		if err != nil && !isFrameGone(err) {
			return err
		}
		if err := t.reasonToGiveUp(time.Since(start), o.Wait, done); err != nil || done {
			return err
		}
		if err := sleep(t.ctx, 50*time.Millisecond); err != nil {
			return err
		}
	}
}

// ready reports whether the page or one of its frames has drawn, or has loaded if it need not draw.
func (t *tab) ready(o Options) (bool, error) {
	if o.Wait == 0 {
		return evaluate[bool](t, `document.readyState === "complete"`)
	}
	drawn, err := evalTallies[float64](t, "firstFrameMs")
	return len(drawn) > 0, err
}

// reasonToGiveUp returns the reason to stop waiting for a first frame, or nil.
func (t *tab) reasonToGiveUp(waited, limit time.Duration, done bool) error {
	const graceAfterThrow = 5 * time.Second
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.status >= 400:
		return fmt.Errorf("the page did not load: the server answered %d", t.status)
	case done:
		return nil
	case limit == 0 && waited > t.answerTimeout:
		return fmt.Errorf("the page was still loading after %v", t.answerTimeout)
	case limit == 0:
		return nil
	case t.thrown != "" && (waited > limit || time.Since(t.thrownAt) > graceAfterThrow):
		return fmt.Errorf("the page crashed before it drew anything: %s", t.thrown)
	case waited <= limit:
		return nil
	case len(t.errors) > 0:
		return fmt.Errorf("the page drew nothing in %v, and reported: %s", limit, strings.Join(t.errors, "; "))
	}
	return fmt.Errorf("the page drew nothing on a canvas in %v: try --hold KEY or a longer --wait, or --wait 0 to measure it as it is", limit)
}
