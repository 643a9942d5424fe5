//go:build !js

package main

import (
	"fmt"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/meter"
	"github.com/drowse-engine/drowse/internal/tools/meter/chart"
)

const (
	chartWidth = 760
	// disturbedAt is the CPU time of other programs, in ms/s, above which a row is marked.
	disturbedAt = 250
)

// sheet is the Markdown and the charts of one section.
type sheet struct {
	run
	text   strings.Builder
	images map[string]string
}

// column shows a figure divided by per. Where spread is set, it adds the range over several runs.
type column struct {
	title  string
	key    meter.Key
	per    float64
	spread bool
}

func plain(title string, key meter.Key) column  { return column{title, key, 1, false} }
func ranged(title string, key meter.Key) column { return column{title, key, 1, true} }
func kilo(title string, key meter.Key) column   { return column{title, key, 1000, false} }

func (s *sheet) paragraph(format string, args ...any) { fmt.Fprintf(&s.text, format+"\n\n", args...) }

// grid writes a table whose first row is its head.
func (s *sheet) grid(rows [][]string) {
	for i, cells := range rows {
		fmt.Fprintf(&s.text, "| %s |\n", strings.Join(cells, " | "))
		if i == 0 {
			fmt.Fprintf(&s.text, "| --- |%s\n", strings.Repeat(" ---: |", len(cells)-1))
		}
	}
	s.text.WriteString("\n")
}

func (s *sheet) cell(r row, c column) string {
	v, ok := s.Rows[r.id()].Spread(c.key)
	if !ok {
		return "-"
	}
	text := chart.Number(v.Median / c.per)
	if low, high := chart.Number(v.Min/c.per), chart.Number(v.Max/c.per); c.spread && low != high {
		text += " (" + low + "–" + high + ")"
	}
	return text
}

// label returns the first cell of a row.
func (s *sheet) label(r row) string {
	label := r.label
	if strings.HasPrefix(label, "drowse") {
		label = "**" + label + "**"
	}
	if s.value(r, meter.OtherCPU) > disturbedAt {
		label += " †"
	}
	return label
}

func (s *sheet) table(title string, rows []row, columns ...column) {
	if s.Machine.PowerSource != "" && !rows[0].noRaster {
		columns = append(columns, ranged("W above a blank page", meter.Watts))
	}
	cells := [][]string{{title}}
	for _, c := range columns {
		cells[0] = append(cells[0], c.title)
	}
	for _, r := range rows {
		line := []string{s.label(r)}
		for _, c := range columns {
			line = append(line, s.cell(r, c))
		}
		cells = append(cells, line)
	}
	s.grid(cells)
}

func (s *sheet) image(name, title, svg string) {
	file := "images/bench-" + name + ".svg"
	s.images[file] = svg
	s.paragraph("![%s](%s)", title, file)
}

func (s *sheet) bars(name, title string, rows []row, c column) {
	var bars []chart.Bar
	for _, r := range rows {
		if v, ok := s.Rows[r.id()].Spread(c.key); ok {
			bar := chart.Bar{Label: r.label, Color: chart.Muted, Value: v.Median / c.per, Min: v.Min / c.per, Max: v.Max / c.per}
			if isDrowse(r.site) {
				bar.Color = chart.Color(0)
			}
			bars = append(bars, bar)
		}
	}
	s.image(name, title, chart.Bars(chartWidth, title, c.title, bars))
}
