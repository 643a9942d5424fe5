//go:build !js

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/drowse-engine/drowse/internal/tools/chrome"
	"github.com/drowse-engine/drowse/internal/tools/meter"
	"github.com/drowse-engine/drowse/internal/tools/meter/report"
)

type meterFlags struct {
	options               meter.Options
	browser               chrome.Options
	seconds, warmup, wait float64
	repeat                int
	query, size, gl, html string
	max, min              []string
	json                  bool
}

func newMeterCommand() *cobra.Command {
	var m meterFlags
	cmd := &cobra.Command{
		Use:   "meter [flags] DIR|URL|PKG...",
		Short: "Measure what a web page costs, whatever engine made it",
		Long: `Meter opens each page in Chromium and reports its CPU time, wake-ups, frames,
draw calls, uploads and download, and its watts where the machine can tell.

A target is a folder with an index.html, an HTML file, a URL or a Go package,
each with an optional ?query. Several targets run interleaved and repeated.
The exit status is 1 if a page cannot be measured or breaks a budget.`,
		Example: `  drowse meter ./mygame
  drowse meter --hold ArrowRight --html report.html ./mygame ./old-site
  drowse meter --json --max raf_per_second=0 --max timers_per_second=0 ./mygame
  drowse meter --chrome-flag=--disable-gpu-compositing "site?level=2"`,
		RunE: m.run,
	}
	f := cmd.Flags()
	f.SortFlags = false
	f.Float64Var(&m.seconds, "seconds", 5, "how long to measure")
	f.Float64Var(&m.warmup, "warmup", 2, "seconds from the first frame to the measurement")
	f.Float64Var(&m.wait, "wait", 15, "seconds that a page may take to draw; 0 for one that draws nothing")
	f.IntVar(&m.repeat, "repeat", 0, "runs of each target (default 1, or 3 with several targets)")
	f.StringSliceVar(&m.options.Hold, "hold", nil, "hold a `KEY` down, such as ArrowRight or KeyW; may be repeated")
	f.StringVar(&m.query, "query", "", "add the query `Q` to every target's URL")
	f.StringVar(&m.size, "size", "1280x720", "the page's size in CSS pixels, as `WxH`")
	f.Float64Var(&m.options.DPR, "dpr", 1, "the device pixel ratio")
	f.BoolVar(&m.options.NoRaster, "noraster", false, "drop WebGL draws and clears, to time a page's own work without a GPU")
	f.BoolVar(&m.json, "json", false, "print JSON: an object, or an array for several targets")
	f.StringVar(&m.html, "html", "", "also write a report with charts to `FILE`")
	f.StringArrayVar(&m.max, "max", nil, "fail if a figure is over a budget, given as `KEY=N`; may be repeated")
	f.StringArrayVar(&m.min, "min", nil, "fail if a figure is under a budget, given as `KEY=N`; may be repeated")
	f.BoolVar(&m.browser.Window, "window", false, "show the browser in a window")
	f.StringVar(&m.gl, "gl", "auto", "what draws WebGL: gpu, software, or auto for the GPU where there is one")
	f.BoolVar(&m.browser.Network, "network", false, "let local pages load from other hosts, such as a CDN")
	f.StringArrayVar(&m.browser.Flags, "chrome-flag", nil, "pass a `FLAG` to Chromium; may be repeated")
	return cmd
}

// check fills in the options, and refuses what would only fail after the measurement.
func (m *meterFlags) check(targets int, repeatGiven bool) ([]meter.Budget, error) {
	const day = 24 * 60 * 60
	o := &m.options
	if targets == 0 {
		return nil, errors.New("name a page to measure: a folder, a URL or a Go package\nRun 'drowse meter --help' for usage")
	}
	for name, v := range map[string]float64{"seconds": m.seconds, "warmup": m.warmup, "wait": m.wait} {
		if !(v >= 0 && v <= day) {
			return nil, fmt.Errorf("--%s %g: give a number of seconds from 0 to %d", name, v, day)
		}
	}
	duration := func(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }
	o.Window, o.Warmup, o.Wait = duration(m.seconds), duration(m.warmup), duration(m.wait)
	size := regexp.MustCompile(`^(\d{1,9})[xX](\d{1,9})$`).FindStringSubmatch(m.size)
	if size == nil {
		return nil, fmt.Errorf("--size %q: write WIDTHxHEIGHT, such as 1280x720", m.size)
	}
	o.Width, _ = strconv.Atoi(size[1])
	o.Height, _ = strconv.Atoi(size[2])
	m.browser.Width, m.browser.Height = o.Width, o.Height
	switch {
	case repeatGiven && m.repeat < 1:
		return nil, fmt.Errorf("--repeat %d: give 1 or more", m.repeat)
	case !repeatGiven && targets > 1:
		m.repeat = 3
	case !repeatGiven:
		m.repeat = 1
	}
	if m.gl != "auto" && m.gl != "gpu" && m.gl != "software" {
		return nil, fmt.Errorf("--gl %q: choose auto, gpu or software", m.gl)
	}
	m.browser.GPU = m.gl == "gpu" || m.gl == "auto" && meter.HasGPU()
	if m.html != "" {
		if info, err := os.Stat(filepath.Dir(m.html)); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("--html %s: its folder does not exist", m.html)
		}
		if info, err := os.Stat(m.html); err == nil && info.IsDir() {
			return nil, fmt.Errorf("--html %s: that is a folder; name a file", m.html)
		}
	}
	var budgets []meter.Budget
	for i, text := range append(m.max, m.min...) {
		b, err := meter.ParseBudget(text, i >= len(m.max))
		if err != nil {
			return nil, err
		}
		budgets = append(budgets, b)
	}
	return budgets, o.Validate()
}

func (m *meterFlags) run(cmd *cobra.Command, args []string) error {
	budgets, err := m.check(len(args), cmd.Flags().Changed("repeat"))
	if err != nil {
		return err
	}
	r, err := m.measure(cmd.Context(), args, cmd.ErrOrStderr())
	if errors.Is(err, meter.ErrInterrupted) {
		return errors.New("interrupted: the browser is closed and no report was written")
	} else if err != nil && !m.browser.Network && strings.Contains(err.Error(), "ERR_NAME_NOT_RESOLVED") {
		return fmt.Errorf("%w\nLocal pages reach other hosts only with --network", err)
	} else if err != nil {
		return err
	}
	write := report.Text
	if m.json {
		write = report.JSON
	}
	failures := []error{write(cmd.OutOrStdout(), r)}
	if m.html != "" {
		var page bytes.Buffer
		if err := report.HTML(&page, r); err != nil {
			return err
		}
		failures = append(failures, os.WriteFile(m.html, page.Bytes(), 0o666))
	}
	for _, result := range r.Results {
		for _, b := range budgets {
			failures = append(failures, b.Check(result))
		}
	}
	return errors.Join(failures...)
}

func (m *meterFlags) measure(ctx context.Context, args []string, stderr io.Writer) (_ meter.Report, err error) {
	// Report a missing browser before spending time on a build.
	if m.browser.Path, err = chrome.Find(); err != nil {
		return meter.Report{}, err
	}
	var sites meter.Sites
	defer sites.Close()
	var targets []meter.Target
	for _, arg := range args {
		t, err := sites.Target(ctx, arg, m.query)
		if err != nil {
			return meter.Report{}, err
		}
		m.browser.Network = m.browser.Network || t.Remote()
		targets = append(targets, t)
	}
	browser, err := meter.Launch(ctx, m.browser)
	if err != nil {
		return meter.Report{}, err
	}
	defer browser.Close()
	progress := report.NewProgress(stderr)
	defer progress.Close()
	return browser.Compare(ctx, targets, m.options, m.repeat, func(name string, total int) {
		progress.Begin(name, total, m.options.Warmup+m.options.Window)
	})
}
