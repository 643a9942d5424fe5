//go:build !js

package meter

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestFrameRate(t *testing.T) {
	for name, c := range map[string]struct {
		at   []float64
		want float64
	}{
		"steady frames are timed by their spacing": {[]float64{100, 500, 900}, 2.5},
		"a burst is counted":                       {[]float64{100, 116, 132, 148}, 4},
		"none":                                     {nil, 0},
	} {
		if got := (&counts{End: 1000, FrameAt: c.at}).frameRate(); got != c.want {
			t.Errorf("%s: %v a second, want %v", name, got, c.want)
		}
	}
}

func TestFiguresOfAWindow(t *testing.T) {
	start := time.Now()
	before := usage{at: start, machineMs: 1000, tasks: map[int]task{1: {cpuMs: 100, wakeups: 10}, 9: {cpuMs: 50}}}
	after := usage{at: start.Add(2 * time.Second), byThread: true, machineMs: 2000, tasks: map[int]task{
		1: {process: PageCPU, main: true, cpuMs: 300, wakeups: 30},
		2: {process: PageCPU, main: true, cpuMs: 2},
		3: {process: GPUProcessCPU, cpuMs: 598, wakeups: 4},
	}}
	v := after.since(before)
	c := counts{End: 2000, Rafs: 8, Draws: 12, FrameAt: []float64{0, 500, 1000, 1500}, FrameMs: []float64{4, 1, 3, 2}, GPUMs: []float64{7}}
	c.record(v)
	expect(t, v, Values{CPU: 400, PageCPU: 101, MainCPU: 100, GPUProcessCPU: 299, BrowserCPU: 0, Wakeups: 12, OtherCPU: 100,
		RAFRate: 4, FrameRate: 2, CPUPerFrame: 200, MainCPUPerFrame: 50, DrawCalls: 3, FrameMedian: 2.5, FrameP95: 3.85, IntervalP95: 500, GPUTime: 7})
}

func TestAFrameOfAnotherOriginIsCountedOnThePagesClock(t *testing.T) {
	page := counts{TimeOrigin: 1000, End: 1000, Rafs: 1, Draws: 1, FrameAt: []float64{500}, FrameMs: []float64{1}, FirstFrameMs: new(400.0)}
	page.add(counts{TimeOrigin: 1200, Rafs: 2, Draws: 5, FrameAt: []float64{50, 550}, FrameMs: []float64{2, 3}, FirstFrameMs: new(20.0)})
	v := Values{}
	page.record(v)
	expect(t, v, Values{RAFRate: 3, DrawCalls: 2, IntervalMedian: 250, FrameMedian: 2, FirstFrame: 220})
}

func TestBudgets(t *testing.T) {
	r := Result{Name: "game", Samples: []Sample{{Values: Values{RAFRate: 0}}, {Values: Values{RAFRate: 90}}, {Values: Values{RAFRate: 60}}}}
	for _, c := range []struct {
		text  string
		floor bool
		want  string
	}{
		{"raf_per_second=60", false, ""},
		{"raf_per_second=0", false, "game: raf_per_second is 60, over"},
		{"raf_per_second=61", true, "under"},
		{"watts=5", false, "could not be measured"},
		{"raf=1", false, "no figure has that key"},
		{"raf_per_second", false, "KEY=NUMBER"},
		{"raf_per_second=NaN", false, "KEY=NUMBER"},
	} {
		b, err := ParseBudget(c.text, c.floor)
		if err == nil {
			err = b.Check(r)
		}
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: error %v, want %q", c.text, err, c.want)
		}
	}
}

func TestTargets(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my café [1]")
	if err := os.Mkdir(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "a #1.html"), []byte("page"), 0o666); err != nil {
		t.Fatal(err)
	}
	var sites Sites
	defer sites.Close()
	target, err := sites.Target(t.Context(), filepath.Join(dir, "a #1.html")+"?a=1", "?b=2")
	if err != nil || !strings.HasSuffix(target.URL, "?a=1&b=2") || target.Remote() {
		t.Fatalf("%+v, %v", target, err)
	}
	response, err := http.Get(target.URL)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "page" {
		t.Errorf("served %q", body)
	}
	if target, _ := sites.Target(t.Context(), "http://localhost:1/x?a=1#top", "b=2"); target.URL != "http://localhost:1/x?a=1&b=2#top" {
		t.Errorf("URL %s", target.URL)
	}
	for arg, want := range map[string]string{dir: "neither an index.html nor Go files", "./nowhere": "no such folder", "probe.js": "not an HTML file", "file:///x": "only http"} {
		if _, err := sites.Target(t.Context(), arg, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", arg, err, want)
		}
	}
}

func TestAFolderIsServedWithTypesThatBrowsersTake(t *testing.T) {
	dir := t.TempDir()
	err := errors.Join(
		mime.AddExtensionType(".mjs", "text/plain"), // as a Windows registry may say
		os.WriteFile(filepath.Join(dir, "index.html"), nil, 0o666),
		os.WriteFile(filepath.Join(dir, "main.mjs"), nil, 0o666),
	)
	var sites Sites
	defer sites.Close()
	target, targetErr := sites.Target(t.Context(), dir, "")
	response, getErr := http.Get(target.URL + "main.mjs")
	if err := errors.Join(err, targetErr, getErr); err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if got := response.Header.Get("Content-Type"); !strings.HasPrefix(got, "text/javascript") {
		t.Errorf("a module is served as %s", got)
	}
}

func TestManualNamesEveryKey(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/meter.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range Keys() {
		if !strings.Contains(string(manual), "`"+string(key)+"`") {
			t.Errorf("docs/meter.md does not explain %s", key)
		}
	}
}
