//go:build !js

package report

import (
	"encoding/json"
	"io"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/chrome"
	"github.com/drowse-engine/drowse/internal/tools/meter"
)

func sample(names ...string) meter.Report {
	r := meter.Report{Machine: meter.Machine{Renderer: "SwiftShader", Software: true, NoPower: "there is no battery"}}
	for _, name := range names {
		result := meter.Result{Name: name}
		for _, cpu := range []float64{30, 10, 20} {
			result.Samples = append(result.Samples, meter.Sample{Values: meter.Values{meter.CPU: cpu, meter.DrawCalls: 2, meter.RAFRate: 0}})
		}
		r.Results = append(r.Results, result)
	}
	return r
}

func written(t *testing.T, write func(io.Writer, meter.Report) error, r meter.Report) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, r); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestJSON(t *testing.T) {
	var one map[string]any
	if err := json.Unmarshal([]byte(written(t, JSON, sample("a"))), &one); err != nil {
		t.Fatal(err)
	}
	for key, want := range map[string]any{"draw_calls_per_frame": 2.0, "raf_per_second": 0.0, "cpu_ms_per_second": 20.0, "watts": nil, "software_renderer": true} {
		if got, ok := one[key]; !ok || got != want {
			t.Errorf("%s = %v, want %v", key, got, want)
		}
	}
	var several []map[string]any
	if err := json.Unmarshal([]byte(written(t, JSON, sample("a", "b"))), &several); err != nil || len(several) != 2 {
		t.Errorf("%d objects, %v", len(several), err)
	}
}

func TestReportsShowSpreadAndCaveats(t *testing.T) {
	for _, write := range []func(io.Writer, meter.Report) error{Text, HTML} {
		out := written(t, write, sample("a", "b"))
		for _, want := range []string{"20 ms/s", "10 to 30", "software renderer", "No power source could be read: there is no battery"} {
			if !strings.Contains(out, want) {
				t.Errorf("no %q in\n%s", want, out)
			}
		}
	}
}

func TestHTMLKeepsNamesAsText(t *testing.T) {
	out := written(t, HTML, sample("<script>", "b"))
	if strings.Contains(out, "<script") || !strings.Contains(out, "&lt;script&gt;") || !strings.Contains(out, "<svg") {
		t.Error(out)
	}
}

// clippedJS lists what sticks out of a chart or a cell, and the names that a chart lacks.
const clippedJS = `(() => {
	const charts = [...document.querySelectorAll("svg")];
	const outside = charts.flatMap((svg) => [...svg.querySelectorAll("text")].filter((text) => {
		const { x, y, width, height } = text.getBBox(), room = svg.viewBox.baseVal;
		return x < 0 || x + width > room.width || y + height > room.height;
	}));
	const overflowing = [...document.querySelectorAll("h3, th, td, li")].filter((e) => e.scrollWidth > e.clientWidth);
	const missing = [...document.querySelectorAll("h3")].filter((name) =>
		!charts.length || charts.some((svg) => !svg.textContent.replaceAll("\n", "").includes(name.textContent)));
	return [...outside, ...overflowing, ...missing].map((e) => e.tagName + " " + e.textContent);
})()`

func TestNamesAreShownWhole(t *testing.T) {
	browser, stop, err := chrome.Launch(t.Context(), chrome.Options{Path: browsertest.Chromium(t)})
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	for _, names := range [][]string{
		{"WAREHOUSE?MODE=WWW", "日本語のゲームの名前"},
		{strings.Repeat("W", 90), strings.Repeat("日本語", 30), `C:\Users\Zoë\` + strings.Repeat("my games/", 12) + "?a=1&b=2", "a"},
		strings.Fields("a b c d e f g h i j k l"),
	} {
		r := sample(names...)
		if text := written(t, Text, r); !strings.Contains(text, names[0]+"\n") {
			t.Errorf("no %s in\n%s", names[0], text)
		}
		if _, err := chromedp.Run(browser, chromedp.Navigate("data:text/html,"+url.PathEscape(written(t, HTML, r)))); err != nil {
			t.Fatal(err)
		}
		if clipped, err := chromedp.Run(browser, chromedp.Evaluate[[]string](clippedJS)); err != nil || len(clipped) > 0 {
			t.Errorf("clipped: %q, %v", clipped, err)
		}
	}
}
