package chart

import (
	"html"
	"math"
)

// Point is one measurement.
type Point struct{ X, Y float64 }

// Series is a named set of points.
type Series struct {
	Label, Color string
	Points       []Point
}

// Line is y = Intercept + Slope·x, which explains the fraction R2 of the variance.
type Line struct{ Intercept, Slope, R2 float64 }

// Fit returns the least-squares line, and false unless the points have two different x.
func Fit(points []Point) (Line, bool) {
	var mean Point
	distinct := false
	for _, p := range points {
		mean.X += p.X / float64(len(points))
		mean.Y += p.Y / float64(len(points))
		distinct = distinct || p.X != points[0].X
	}
	if !distinct {
		return Line{}, false
	}
	var xx, xy, yy float64
	for _, p := range points {
		dx, dy := p.X-mean.X, p.Y-mean.Y
		xx, xy, yy = xx+dx*dx, xy+dx*dy, yy+dy*dy
	}
	line := Line{Intercept: mean.Y - xy/xx*mean.X, Slope: xy / xx, R2: 1}
	if yy > 0 {
		line.R2 = xy * xy / (xx * yy)
	}
	return line, true
}

// ticks returns a round step, and how many steps it takes to reach most.
func ticks(most float64) (step float64, n int) {
	if most <= 0 {
		return 1, 1
	}
	step = math.Pow(10, math.Floor(math.Log10(most/4)))
	for _, factor := range []float64{1, 2, 5, 10} {
		if most/(step*factor) <= 7 {
			step *= factor
			break
		}
	}
	return step, int(math.Ceil(most / step))
}

// Scatter draws each series' points and their fitted line, on axes from zero.
func Scatter(width float64, title, unit, xLabel string, series []Series) string {
	const left, top, plotHeight = 64.0, 52.0, 240.0
	const bottom = top + plotHeight
	var most Point
	for _, s := range series {
		for _, p := range s.Points {
			most = Point{max(most.X, p.X), max(most.Y, p.Y)}
		}
	}
	xStep, columns := ticks(most.X)
	yStep, rows := ticks(most.Y)
	x := func(v float64) float64 { return left + v/(xStep*float64(columns))*(width-left-32) }
	y := func(v float64) float64 { return bottom - v/(yStep*float64(rows))*plotHeight }
	c := newCanvas(width, bottom+58+20*float64(len(series)), title, unit)
	for i := range rows + 1 {
		v := yStep * float64(i)
		c.line(left, y(v), width-32, y(v), rule)
		c.text(left-8, y(v)+4.5, "end", faint, Number(v))
	}
	for i := range columns + 1 {
		c.text(x(xStep*float64(i)), bottom+20, "middle", faint, Number(xStep*float64(i)))
	}
	c.text((left+width-32)/2, bottom+40, "middle", faint, xLabel)
	for i, s := range series {
		color := html.EscapeString(s.Color)
		if line, ok := Fit(s.Points); ok {
			from := 0.0
			if line.Intercept < 0 && line.Slope > 0 {
				from = -line.Intercept / line.Slope
			}
			c.line(x(from), y(line.Intercept+line.Slope*from), x(most.X), y(line.Intercept+line.Slope*most.X), color)
		}
		for _, p := range s.Points {
			c.addf(`<circle cx="%.1f" cy="%.1f" r="4.5" fill="%s" stroke="#fff"/>`, x(p.X), y(p.Y), color)
		}
		legend := bottom + 60 + 20*float64(i)
		c.addf(`<circle cx="%g" cy="%g" r="4.5" fill="%s"/>`, left+4, legend-4.5, color)
		c.text(left+16, legend, "start", ink, s.Label)
	}
	return c.done()
}
