//go:build !js

package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/internal/tools/meter"
	"github.com/drowse-engine/drowse/internal/tools/meter/chart"
)

// row is one page in one setting.
type row struct {
	label, site, query string
	timing
	width, height int
	// key marks a row that decides a close target, and is worth repeating.
	key bool
	// undrawn marks a page that issues no draw call.
	undrawn bool
}

// timing is how a row is measured. Times are in seconds.
type timing struct {
	noRaster       bool
	warmup, window float64
}

func resting() timing    { return timing{warmup: 2, window: 2} }
func rasterized() timing { return timing{warmup: 2, window: 2.5} }
func noRaster() timing   { return timing{noRaster: true, warmup: 1.5, window: 1.5} }

func (p timing) row(label, site, query string) row {
	return row{label: label, site: site, query: query, timing: p, width: 1280, height: 720, undrawn: site == floor}
}

func (r row) repeated() row {
	r.key = true
	return r
}

// withPlainGo returns a row of drowse that is built with Go 1.26. No target rests on it.
func withPlainGo(r row) row {
	r.label += ", Go 1.26"
	r.site += plainSuffix
	r.key = false
	return r
}

// id names the row in the stored results.
func (r row) id() string {
	id := fmt.Sprintf("%s?%s %dx%d", r.site, r.query, r.width, r.height)
	if r.noRaster {
		id += " noraster"
	}
	return id
}

func (r row) options(stretch float64) meter.Options {
	scale := stretch * float64(time.Second)
	// Only WebGL2 pages could be timed on the GPU, and they alone would pay for it.
	o := meter.Options{Width: r.width, Height: r.height, DPR: 1, NoRaster: r.noRaster, NoGPUTime: true,
		Wait: time.Minute, Warmup: time.Duration(r.warmup * scale), Window: time.Duration(r.window * scale)}
	if r.undrawn {
		o.Wait = 0
	}
	return o
}

// measure runs a section's rows in turn, round after round. A row that fails is noted and left out.
func (s settings) measure(ctx context.Context, browser *meter.Browser, pages *builder, sec section) (run, error) {
	var display *display
	if sec.onDisplay {
		var err error
		if display, err = startDisplay(); err != nil {
			return run{}, err
		}
		defer display.stop()
		s.browser.Window, s.browser.GPU = true, true
	}
	if len(sec.flags) > 0 {
		s.browser.Flags = slices.Concat(s.browser.Flags, sec.flags)
		own, err := meter.Launch(ctx, s.browser)
		if err != nil {
			return run{}, err
		}
		defer own.Close()
		browser = own
	}
	var sites meter.Sites
	defer sites.Close()
	out := run{Date: time.Now().Format(time.DateOnly), Flags: s.browser.Flags, Rows: map[string]meter.Result{}, Failures: map[string]string{}}
	for _, r := range sec.rows {
		if v := pages.versions[r.site]; v != "" && !slices.Contains(out.Versions, v) {
			out.Versions = append(out.Versions, v)
		}
	}
	var baseline meter.Sample
	if browser.Machine.PowerSource != "" {
		var err error
		if baseline, err = browser.Baseline(ctx, resting().row("", floor, "").options(s.stretch)); err != nil {
			return run{}, err
		}
	}
	measureRow := func(r row) (meter.Sample, error) {
		if strings.HasSuffix(r.site, desktopSuffix) {
			return display.measure(ctx, pages.dir(r.site), r.query, r.options(s.stretch))
		}
		target, err := sites.Target(ctx, pages.dir(r.site), r.query)
		if err != nil {
			return meter.Sample{}, err
		}
		return browser.Measure(ctx, target.URL, r.options(s.stretch))
	}
	for round := range max(s.repeat, s.repeatKey) {
		for _, r := range sec.rows {
			if round >= s.repeat && !r.key || out.Failures[r.id()] != "" {
				continue
			}
			sample, err := measureRow(r)
			switch {
			case errors.Is(err, meter.ErrInterrupted):
				return run{}, err
			case err == nil && len(sample.Errors) > 0: // A page that goes wrong may be doing less work.
				err = fmt.Errorf("the page reported: %s", strings.Join(sample.Errors, "; "))
			case err == nil && sec.measureSize:
				err = pages.measureSize(r.site, sample)
			}
			if err != nil {
				fmt.Printf("%-8s %s (%s) FAILED: %v\n", sec.name, r.label, r.id(), err)
				out.Failures[r.id()] = err.Error()
				delete(out.Rows, r.id())
				continue
			}
			sample.Subtract(baseline)
			out.Rows[r.id()] = meter.Result{Name: r.label, Samples: append(out.Rows[r.id()].Samples, sample)}
			n := func(key meter.Key) string { return chart.Number(sample.Values[key]) }
			fmt.Printf("%-8s %-44s all %6s ms/s %6s ms/frame  main %6s ms/frame %5s fps %4s draws  noise %3s  %s\n", sec.name, r.label,
				n(meter.CPU), n(meter.CPUPerFrame), n(meter.MainCPUPerFrame), n(meter.FrameRate), n(meter.DrawCalls), n(meter.OtherCPU), r.id())
		}
	}
	out.Machine = browser.Machine
	return out, nil
}
