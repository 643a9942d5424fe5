//go:build !js

package meter

import (
	"context"
	"fmt"
	"slices"
)

// Sample is one measurement of one page.
type Sample struct {
	Values Values `json:"values"`
	// Files are the URLs fetched by the end of the warm-up.
	Files []string `json:"-"`
	// Errors are the page's uncaught exceptions and error messages.
	Errors []string `json:"errors,omitempty"`
}

// Result is every sample of one target.
type Result struct {
	Name    string   `json:"name"`
	Samples []Sample `json:"samples"`
}

// Spread sums up one figure over the samples.
type Spread struct{ Median, Min, Max float64 }

// Spread sums up a figure, and reports whether any sample has it.
func (r Result) Spread(key Key) (Spread, bool) {
	var values []float64
	for _, s := range r.Samples {
		if v, ok := s.Values[key]; ok {
			values = append(values, v)
		}
	}
	if len(values) == 0 {
		return Spread{}, false
	}
	return Spread{quantile(values, 0.5), slices.Min(values), slices.Max(values)}, true
}

// Errors returns the distinct errors of the page.
func (r Result) Errors() []string {
	all := []string{}
	for _, s := range r.Samples {
		all = appendNew(all, s.Errors...)
	}
	return all
}

func appendNew(list []string, items ...string) []string {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// Report is a comparison of targets in one browser.
type Report struct {
	Machine Machine
	Options Options
	Results []Result
}

// Compare measures every target once in each round, so that a drift in the
// machine's speed affects all alike. Where there is a power source, each round
// opens with a blank page, whose watts are subtracted from the others'. begin is
// called ahead of each measurement, with how many there are in all.
func (b *Browser) Compare(ctx context.Context, targets []Target, o Options, rounds int, begin func(name string, total int)) (Report, error) {
	report := Report{Machine: b.Machine, Options: o, Results: make([]Result, len(targets))}
	total := rounds * len(targets)
	if b.power != nil {
		total += rounds
	}
	for range rounds {
		var baseline Sample
		if b.power != nil {
			begin("blank page", total)
			var err error
			if baseline, err = b.Baseline(ctx, o); err != nil {
				return Report{}, fmt.Errorf("blank page: %w", err)
			}
		}
		for i, t := range targets {
			begin(t.Name, total)
			sample, err := b.Measure(ctx, t.URL, o)
			if err != nil {
				return Report{}, fmt.Errorf("%s: %w", t.Name, err)
			}
			sample.Subtract(baseline)
			report.Results[i].Name = t.Name
			report.Results[i].Samples = append(report.Results[i].Samples, sample)
		}
	}
	report.Machine = b.Machine // The power source may have failed meanwhile.
	return report, nil
}

// machineWatts is the whole reading of the power source. It is no metric,
// since only its difference from a blank page's says anything about a page.
const machineWatts Key = "machine_watts"

// Baseline measures a blank page.
func (b *Browser) Baseline(ctx context.Context, o Options) (Sample, error) {
	o.Wait, o.Hold = 0, nil
	return b.Measure(ctx, "data:text/html,", o)
}

// Subtract sets the sample's Watts, if it and the baseline both read the power source.
func (s Sample) Subtract(baseline Sample) {
	with, ok := s.Values[machineWatts]
	without, okBaseline := baseline.Values[machineWatts]
	if ok && okBaseline {
		s.Values[Watts] = with - without
	}
}
