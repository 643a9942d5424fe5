//go:build !js

// Package report writes the meter's figures as text, JSON or HTML.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"

	"github.com/drowse-engine/drowse/internal/tools/meter"
	"github.com/drowse-engine/drowse/internal/tools/meter/chart"
)

// cell returns a figure with its unit, and its spread if it has one.
func cell(r meter.Result, m meter.Metric) (value, spread string) {
	s, ok := r.Spread(m.Key)
	if !ok {
		return "-", ""
	}
	unit, scale := scaled(m.Unit, s.Median)
	if unit != "" && unit != "/s" {
		unit = " " + unit
	}
	if low, high := chart.Number(s.Min/scale), chart.Number(s.Max/scale); low != high {
		spread = low + " to " + high
	}
	return chart.Number(s.Median/scale) + unit, spread
}

func scaled(unit string, v float64) (string, float64) {
	switch {
	case unit == "B" && v >= 1e6:
		return "MB", 1e6
	case unit == "B" && v >= 1e4:
		return "kB", 1e3
	}
	return unit, 1
}

func setting(r meter.Report) string {
	o := r.Options
	s := fmt.Sprintf("%dx%d at pixel ratio %g, %v after a warm-up of %v", o.Width, o.Height, o.DPR, o.Window, o.Warmup)
	if n := len(r.Results[0].Samples); n > 1 {
		s += fmt.Sprintf("; the median and range of %d interleaved runs", n)
	}
	if len(o.Hold) > 0 {
		s += "; holding " + strings.Join(o.Hold, " and ")
	}
	return s
}

func machine(m meter.Machine) string {
	return fmt.Sprintf("%s on %s, %d cores of %s", m.Browser, m.OS, m.Cores, m.CPU)
}

// notes returns what a reader must know before trusting the figures.
func notes(r meter.Report) []string {
	const disturbed = 250 // ms/s
	m := r.Machine
	list := []string{"GL renderer: " + m.Renderer + "."}
	if m.Software {
		list[0] += " This is a software renderer: drawing shows up as CPU time of the GPU process, and says little about a real GPU."
	}
	if !m.GPUCompositing {
		list = append(list, "The browser composites in software.")
	}
	if m.PowerSource == "" {
		list = append(list, "No power source could be read: "+m.NoPower+". CPU time is not energy.")
	} else {
		list = append(list, "Watts are read from "+m.PowerSource+", less those of a blank page.")
	}
	if r.Options.NoRaster {
		list = append(list, "Rasterizing is off: WebGL draws, clears and blits were counted but dropped.")
	}
	for _, result := range r.Results {
		if _, timed := result.Spread(meter.GPUTime); !timed && !r.Options.NoRaster {
			if draws, _ := result.Spread(meter.DrawCalls); draws.Max > 0 {
				list = append(list, result.Name+": no GPU time, which needs WebGL2 with EXT_disjoint_timer_query_webgl2.")
			}
		}
		if other, _ := result.Spread(meter.OtherCPU); other.Median > disturbed {
			list = append(list, fmt.Sprintf("%s: other programs took %s ms/s of CPU meanwhile, so its times are rough.", result.Name, chart.Number(other.Median)))
		}
		for _, e := range result.Errors() {
			list = append(list, result.Name+": the page reported: "+e)
		}
	}
	return list
}

// Text writes a table with one column for each target.
func Text(w io.Writer, r meter.Report) error {
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 3, ' ', 0)
	var out strings.Builder
	for i, result := range r.Results {
		if len(r.Results) == 1 {
			fmt.Fprintln(&out, result.Name)
		} else {
			fmt.Fprintf(&out, "[%d] %s\n", i+1, result.Name)
		}
	}
	for _, g := range meter.Groups() {
		blank := strings.Repeat("\t", len(r.Results))
		fmt.Fprintf(columns, "%s\t\n%s", blank, g.Title)
		for i := range r.Results {
			fmt.Fprint(columns, "\t")
			if len(r.Results) > 1 {
				fmt.Fprintf(columns, "[%d]", i+1)
			}
		}
		for _, m := range g.Metrics {
			fmt.Fprint(columns, "\t\n  ", m.Label)
			for _, result := range r.Results {
				value, spread := cell(result, m)
				fmt.Fprint(columns, "\t", value)
				if spread != "" {
					fmt.Fprintf(columns, " (%s)", spread)
				}
			}
		}
		fmt.Fprintln(columns, "\t")
	}
	if err := columns.Flush(); err != nil {
		return err
	}
	for line := range strings.Lines(table.String()) {
		fmt.Fprintln(&out, strings.TrimRight(line, " \n"))
	}
	fmt.Fprintf(&out, "\n%s.\n%s.\n%s\n", setting(r), machine(r.Machine), strings.Join(notes(r), "\n"))
	_, err := io.WriteString(w, out.String())
	return err
}

// JSON writes one flat object for a single target, and an array of them for
// several. A figure that could not be measured is null.
func JSON(w io.Writer, r meter.Report) error {
	machine, err := json.Marshal(r.Machine)
	if err != nil {
		return err
	}
	round := func(v float64) float64 { return math.Round(v*1e4) / 1e4 }
	var objects []map[string]any
	for _, result := range r.Results {
		spreads := map[meter.Key]map[string]float64{}
		o := r.Options
		object := map[string]any{
			"target": result.Name, "runs": len(result.Samples), "errors": result.Errors(), "spread": spreads,
			"seconds": o.Window.Seconds(), "width": o.Width, "height": o.Height, "dpr": o.DPR, "noraster": o.NoRaster,
		}
		if err := json.Unmarshal(machine, &object); err != nil {
			return err
		}
		for _, key := range meter.Keys() {
			object[string(key)] = nil
			if s, ok := result.Spread(key); ok {
				object[string(key)] = round(s.Median)
				if len(result.Samples) > 1 {
					spreads[key] = map[string]float64{"min": round(s.Min), "max": round(s.Max)}
				}
			}
		}
		objects = append(objects, object)
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if len(objects) == 1 {
		return encoder.Encode(objects[0])
	}
	return encoder.Encode(objects)
}
