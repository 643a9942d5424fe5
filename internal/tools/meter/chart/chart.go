// Package chart draws the SVG charts of the meter's report and of the benchmark.
package chart

import (
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"
)

// Muted is the color of a bar that only serves for comparison.
const Muted = "#a9b1c3"

const (
	ink   = "#1f2537"
	faint = "#667089"
	rule  = "#e4e7ef"
)

// Color returns the color of the ith series.
func Color(i int) string {
	palette := [...]string{"#5b5bd6", "#e8833a", "#12a594", "#d6409f", "#3e9be0", "#9a7b1c", "#8e4ec6", "#e5484d"}
	return palette[i%len(palette)]
}

// Number writes v with three significant digits, or all of its whole part.
func Number(v float64) string {
	if math.Abs(v) < 99.95 {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Round(v*1000)/1000, 'g', 3, 64), 64)
		return strconv.FormatFloat(rounded+0, 'f', -1, 64)
	}
	digits := strconv.FormatFloat(math.Abs(v), 'f', 0, 64)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	if v < 0 {
		return "-" + digits
	}
	return digits
}

type canvas struct{ strings.Builder }

// newCanvas brings its own background, so that a chart reads on a dark page too.
func newCanvas(width, height float64, title, unit string) *canvas {
	c := &canvas{}
	c.addf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %g %g" width="%[1]g" height="%[2]g" role="img" font-family="system-ui, sans-serif" font-size="13">`, width, height)
	c.addf(`<title>%s</title><rect width="100%%" height="100%%" rx="10" fill="#fff"/>`, html.EscapeString(title))
	c.addf(`<text x="16" y="28" font-size="15" font-weight="600" fill="%s">%s <tspan font-size="13" font-weight="400" fill="%s">%s</tspan></text>`,
		ink, html.EscapeString(title), faint, html.EscapeString(unit))
	return c
}

func (c *canvas) addf(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func (c *canvas) text(x, y float64, anchor, color, s string) {
	c.addf(`<text x="%.1f" y="%.1f" text-anchor="%s" fill="%s">%s</text>`, x, y, anchor, color, html.EscapeString(s))
}

func (c *canvas) line(x1, y1, x2, y2 float64, color string) {
	c.addf(`<path d="M%.1f %.1fL%.1f %.1f" stroke="%s" stroke-width="1.5"/>`, x1, y1, x2, y2, color)
}

func (c *canvas) done() string { return c.String() + "</svg>\n" }

// Bar is a value with its spread.
type Bar struct {
	Label, Color    string
	Value, Min, Max float64
}

// Bars draws horizontal bars from zero, with a whisker where a bar has a spread. The labels
// stand beside the bars, or above them if one is too long for that.
func Bars(width float64, title, unit string, bars []Bar) string {
	const margin, top, row, lineHeight, valueRoom = 16.0, 44.0, 26.0, 17.0, 84.0
	longest, most := 0.0, 0.0
	for _, b := range bars {
		longest, most = max(longest, textWidth(b.Label)), max(most, b.Value, b.Max)
	}
	left, bottom := margin+longest+10, top+row*float64(len(bars))
	above := make([][]string, len(bars))
	beside := longest <= 0.55*width
	if !beside {
		left = margin
		for i, b := range bars {
			above[i] = wrap(b.Label, width-2*margin)
			bottom += lineHeight * float64(len(above[i]))
		}
	}
	x := func(v float64) float64 {
		if v <= 0 {
			return left
		}
		return left + v/most*(width-left-valueRoom)
	}
	c := newCanvas(width, bottom+12, title, unit)
	if beside {
		c.line(left, top-2, left, bottom, rule)
	}
	y := top + row/2 - 1
	for i, b := range bars {
		for _, line := range above[i] {
			c.text(left, y+2, "start", ink, line)
			y += lineHeight
		}
		if beside {
			c.text(left-10, y+4.5, "end", ink, b.Label)
		}
		c.addf(`<rect x="%.1f" y="%.1f" width="%.1f" height="18" rx="3" fill="%s"/>`, left, y-9, max(1, x(b.Value)-left), html.EscapeString(b.Color))
		if x(b.Max)-x(b.Min) >= 2 {
			c.addf(`<path d="M%.1f %.1fv8m0-4H%.1fm0-4v8" fill="none" stroke="%s"/>`, x(b.Min), y-4, x(b.Max), ink)
		}
		c.text(x(max(b.Value, b.Max))+8, y+4.5, "start", ink, Number(b.Value))
		y += row
	}
	return c.done()
}
