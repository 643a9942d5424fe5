//go:build !js

package meter

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/chrome"
	"github.com/drowse-engine/drowse/internal/tools/meter/power"
)

func launch(t *testing.T) (*Browser, func(mode string) string) {
	t.Helper()
	b, err := Launch(t.Context(), chrome.Options{Path: browsertest.Chromium(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	b.settle = 0
	b.setPower(nil, errors.New("none in tests"))
	sites := &Sites{}
	t.Cleanup(sites.Close)
	return b, func(mode string) string {
		target, err := sites.Target(t.Context(), "testdata", "mode="+mode)
		if err != nil {
			t.Fatal(err)
		}
		return target.URL
	}
}

func quick() Options {
	return Options{Width: 200, Height: 200, DPR: 1, Wait: time.Minute, Warmup: 50 * time.Millisecond, Window: 250 * time.Millisecond}
}

// busy measures a page that never stops, for longer if a loaded machine let it draw next to nothing.
func busy(t *testing.T, b *Browser, url string, o Options) Sample {
	t.Helper()
	for ; ; o.Window *= 4 {
		s, err := b.Measure(t.Context(), url, o)
		if err != nil {
			t.Fatal(err)
		}
		if _, several := s.Values[IntervalMedian]; several || o.Window > 10*time.Second {
			return s
		}
	}
}

func expect(t *testing.T, got, want Values) {
	t.Helper()
	for key, v := range want {
		if have, ok := got[key]; !ok || math.Abs(have-v) > 1e-9 {
			t.Errorf("%s = %v (measured: %t), want %v", key, have, ok, v)
		}
	}
}

func TestPages(t *testing.T) {
	b, page := launch(t)
	if !b.Machine.Software || !strings.Contains(b.Machine.Renderer, "SwiftShader") {
		t.Errorf("SwiftShader was described as %+v", b.Machine)
	}

	t.Run("known counts", func(t *testing.T) {
		o := quick()
		o.Hold = []string{"d"}
		s := busy(t, b, page("held"), o)
		info, _ := os.Stat("testdata/index.html")
		expect(t, s.Values, Values{DrawCalls: 3, UploadBytes: 464, RepaintedPixels: 200, PresentedPixels: 64 * 32, CanvasPixels: 64 * 32,
			WasmMemory: 3 << 16, DownloadBytes: float64(info.Size())})
		for _, key := range []Key{RAFRate, TimerRate, FirstFrame, CPU, PageCPU, MainCPUPerFrame} {
			if s.Values[key] <= 0 {
				t.Errorf("%s = %v", key, s.Values[key])
			}
		}
		if len(s.Errors) > 0 {
			t.Errorf("the probe upset the page: %q", s.Errors)
		}
	})

	t.Run("a frame counts however it is shown", func(t *testing.T) {
		for mode, want := range map[string]Values{
			"cells":        {RepaintedPixels: 2 * 16 * 8, PresentedPixels: 2 * 16 * 8, DrawCalls: 2},
			"retained":     {RepaintedPixels: 15, PresentedPixels: 16 * 8, DrawCalls: 1},
			"controlled":   {RepaintedPixels: 15, PresentedPixels: 64 * 32, DrawCalls: 1},
			"controlled2d": {RepaintedPixels: 64 * 32, PresentedPixels: 64 * 32},
			"painted":      {RepaintedPixels: 64 * 32, PresentedPixels: 64 * 32},
			"moved":        {RepaintedPixels: 0, PresentedPixels: 64 * 32},
		} {
			t.Run(mode, func(t *testing.T) {
				s := busy(t, b, page(mode), quick())
				expect(t, s.Values, want)
				if len(s.Errors) > 0 {
					t.Errorf("the page says: %q", s.Errors)
				}
			})
		}
	})

	t.Run("an extension's draws in a frame, with and without rasterizing", func(t *testing.T) {
		for noRaster, want := range map[bool]string{false: "red 255", true: "red 0"} {
			o := quick()
			o.NoRaster = noRaster
			s := busy(t, b, page("framed"), o)
			expect(t, s.Values, Values{DrawCalls: 1, UploadBytes: 0, TimerRate: 0, CanvasPixels: 64 * 32})
			if !slices.Equal(s.Errors, []string{want}) {
				t.Errorf("NoRaster %t: the page read %q, want %q", noRaster, s.Errors, want)
			}
		}
	})

	t.Run("CPU time from Chromium, as on Windows and macOS", func(t *testing.T) {
		defer func(root string) { b.procRoot = root }(b.procRoot)
		b.procRoot = ""
		v := busy(t, b, page("spins"), quick()).Values
		if v[MainCPU] <= 0 || v[PageCPU] <= 0 || v[CPU] < v[PageCPU] || v[CPUPerFrame] <= 0 {
			t.Errorf("a busy page gave %v", v)
		}
	})

	t.Run("asleep, with a battery and no procfs", func(t *testing.T) {
		root := b.procRoot
		defer func() { b.procRoot, b.power = root, nil }()
		b.procRoot = ""
		sys := fstest.MapFS{}
		attribute := func(name, value string) { sys["class/power_supply/BAT0/"+name] = &fstest.MapFile{Data: []byte(value)} }
		attribute("type", "Battery")
		attribute("status", "Discharging")
		attribute("power_now", "1")
		b.setPower(power.Find(sys))
		microwatts := map[string]string{"blank page": "11000000", "game": "18500000"}
		r, err := b.Compare(t.Context(), []Target{{"game", page("asleep")}}, quick(), 1, func(name string, _ int) {
			attribute("power_now", microwatts[name])
		})
		if err != nil {
			t.Fatal(err)
		}
		v := r.Results[0].Samples[0].Values
		expect(t, v, Values{RAFRate: 0, TimerRate: 0, FrameRate: 0, DrawCalls: 0, Watts: 7.5})
		for _, key := range []Key{Wakeups, CPUPerFrame, FrameMedian, GPUTime} {
			if _, ok := v[key]; ok {
				t.Errorf("%s has a value, yet nothing could measure it", key)
			}
		}
	})

	for _, c := range []struct {
		name, url, want string
		wait            time.Duration
	}{
		{"never draws", page("blank"), "drew nothing", 200 * time.Millisecond},
		{"panics", page("dies"), "crashed and draws no more: panic: index out of range", time.Minute},
		{"is missing", strings.Replace(page(""), "?", "nowhere?", 1), "answered 404", time.Minute},
	} {
		t.Run(c.name, func(t *testing.T) {
			o := quick()
			o.Wait = c.wait
			if _, err := b.Measure(t.Context(), c.url, o); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("error %v, want one with %q", err, c.want)
			}
		})
	}

	t.Run("hangs", func(t *testing.T) {
		defer func(d time.Duration) { b.answerTimeout = d }(b.answerTimeout)
		o := quick()
		o.Wait, b.answerTimeout = 0, time.Second
		if _, err := b.Measure(t.Context(), page("hangs"), o); err == nil || !strings.Contains(err.Error(), "stuck in a loop") {
			t.Errorf("error %v", err)
		}
	})

	t.Run("crashes", func(t *testing.T) {
		url := page("asleep") + "&doomed"
		go func() {
			for sleep(t.Context(), 100*time.Millisecond) == nil {
				tabs, _ := chromedp.Targets(b.ctx)
				i := slices.IndexFunc(tabs, func(tab *target.Info) bool { return tab.URL == url && strings.HasPrefix(tab.Title, "Pages") })
				if i < 0 {
					continue
				}
				doomed, release := chromedp.NewContext(b.ctx, chromedp.WithTargetID(tabs[i].TargetID))
				context.AfterFunc(t.Context(), release)
				_ = call(doomed, cdppage.Crash, cdp.Empty{}) // the page never answers
				return
			}
		}()
		o := quick()
		o.Window = time.Minute
		if _, err := b.Measure(t.Context(), url, o); err == nil || !strings.Contains(err.Error(), "its process died") {
			t.Errorf("error %v", err)
		}
	})

	t.Run("interrupted", func(t *testing.T) {
		procs, err := processes(b.ctx)
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
		defer cancel()
		o := quick()
		o.Window = time.Hour
		if _, err := b.Measure(ctx, page("asleep"), o); !errors.Is(err, ErrInterrupted) {
			t.Errorf("error %v", err)
		}
		b.Close()
		for _, p := range procs {
			if process, err := os.FindProcess(int(p.ID)); p.Type == "browser" && err == nil && process.Signal(syscall.Signal(0)) == nil {
				t.Error("the browser outlived Close")
			}
		}
	})
}

func TestThrowBeforeFirstFrameIsNamed(t *testing.T) {
	page := &tab{}
	page.note("Error: no level 9\n    at main.js:3", true)
	if err := page.reasonToGiveUp(time.Second, time.Minute, false); err != nil {
		t.Errorf("gave up at once, though the page may yet draw: %v", err)
	}
	if err := page.reasonToGiveUp(time.Hour, time.Minute, false); err == nil || !strings.HasSuffix(err.Error(), "Error: no level 9") {
		t.Errorf("error %v", err)
	}
}

func TestTheWindowHoldsALargePage(t *testing.T) {
	b, _ := launch(t)
	ctx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	defer closeTab()
	if err := errors.Join(chromedp.Do(ctx), (&tab{ctx: ctx}).prepare(Options{Width: 2400, Height: 1341, DPR: 1})); err != nil {
		t.Fatal(err)
	}
	window, err := chromedp.Call(ctx, browser.GetWindowForTarget, browser.GetWindowForTargetParams{})
	if err != nil {
		t.Fatal(err)
	}
	if window.Bounds.Width < 2400 || window.Bounds.Height < 1341 {
		t.Errorf("the window is %dx%d", window.Bounds.Width, window.Bounds.Height)
	}
}
