//go:build !js

package report

import (
	_ "embed"
	"html/template"
	"io"

	"github.com/drowse-engine/drowse/internal/tools/meter"
	"github.com/drowse-engine/drowse/internal/tools/meter/chart"
)

//go:embed page.tmpl
var pageTemplate string

type (
	figure struct{ Label, Value, Spread string }
	target struct {
		Name, Color string
		Headlines   []figure
	}
	row struct {
		Label string
		Key   meter.Key
		Cells []figure
	}
	section struct {
		Title string
		Rows  []row
	}
	page struct {
		Setting, Machine string
		Notes            []string
		Targets          []target
		Charts           []template.HTML
		Sections         []section
	}
)

// HTML writes one page that needs no other file and runs no script.
func HTML(w io.Writer, r meter.Report) error {
	t, err := template.New("page").Parse(pageTemplate)
	if err != nil {
		return err
	}
	p := page{Setting: setting(r), Machine: machine(r.Machine), Notes: notes(r), Charts: charts(r)}
	for i, result := range r.Results {
		card := target{Name: result.Name, Color: chart.Color(i)}
		for _, m := range []meter.Metric{
			{Key: meter.CPU, Label: "CPU", Unit: "ms/s"},
			{Key: meter.FrameRate, Label: "frames", Unit: "/s"},
			{Key: meter.Wakeups, Label: "wake-ups", Unit: "/s"},
		} {
			value, _ := cell(result, m)
			card.Headlines = append(card.Headlines, figure{Label: m.Label, Value: value})
		}
		p.Targets = append(p.Targets, card)
	}
	for _, g := range meter.Groups() {
		s := section{Title: g.Title}
		for _, m := range g.Metrics {
			line := row{Label: m.Label, Key: m.Key}
			for _, result := range r.Results {
				value, spread := cell(result, m)
				line.Cells = append(line.Cells, figure{Value: value, Spread: spread})
			}
			s.Rows = append(s.Rows, line)
		}
		p.Sections = append(p.Sections, s)
	}
	return t.Execute(w, p)
}

const chartWidth = 520

// charts compares the targets figure by figure, or a single target's figures with each other.
func charts(r meter.Report) []template.HTML {
	var all []template.HTML
	add := func(title, unit string, bars []chart.Bar) {
		most := 0.0
		for _, b := range bars {
			most = max(most, b.Max)
		}
		if most == 0 {
			return
		}
		unit, scale := scaled(unit, most)
		for i, b := range bars {
			bars[i].Value, bars[i].Min, bars[i].Max = b.Value/scale, b.Min/scale, b.Max/scale
		}
		all = append(all, template.HTML(chart.Bars(chartWidth, title, unit, bars))) // chart escapes its text.
	}
	bar := func(bars []chart.Bar, i int, label string, key meter.Key) []chart.Bar {
		if s, ok := r.Results[i].Spread(key); ok {
			return append(bars, chart.Bar{Label: label, Color: chart.Color(i), Value: s.Median, Min: s.Min, Max: s.Max})
		}
		return bars
	}
	if len(r.Results) == 1 {
		for _, g := range meter.Groups()[:3] {
			var bars []chart.Bar
			for _, m := range g.Metrics {
				if m.Unit == g.Metrics[0].Unit {
					bars = bar(bars, 0, m.Label, m.Key)
				}
			}
			add(g.Title, g.Metrics[0].Unit, bars)
		}
		return all
	}
	for _, m := range []meter.Metric{
		{Key: meter.Watts, Label: "Power above a blank page", Unit: "W"},
		{Key: meter.CPU, Label: "CPU of all processes", Unit: "ms/s"},
		{Key: meter.Wakeups, Label: "Thread wake-ups", Unit: "a second"},
		{Key: meter.CPUPerFrame, Label: "CPU a frame, all processes", Unit: "ms"},
		{Key: meter.MainCPUPerFrame, Label: "CPU a frame, main thread", Unit: "ms"},
		{Key: meter.FrameRate, Label: "Frames drawn", Unit: "a second"},
		{Key: meter.GPUTime, Label: "GPU time a frame", Unit: "ms"},
		{Key: meter.DrawCalls, Label: "Draw calls", Unit: "a frame"},
		{Key: meter.UploadBytes, Label: "Uploaded a frame", Unit: "B"},
		{Key: meter.DownloadBytes, Label: "Download, unpacked", Unit: "B"},
		{Key: meter.FirstFrame, Label: "Time to the first frame", Unit: "ms"},
	} {
		var bars []chart.Bar
		for i, result := range r.Results {
			bars = bar(bars, i, result.Name, m.Key)
		}
		add(m.Label, m.Unit, bars)
	}
	return all
}
