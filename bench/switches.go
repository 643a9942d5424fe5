//go:build !js

package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/meter"
	"github.com/drowse-engine/drowse/internal/tools/meter/chart"
)

// everyFrame are the switches that make drowse redraw all of every frame, as other engines do.
const everyFrame = "partial,opaque,skipping,sleep,physics-sleep"

// stepsSection takes the idle office from one texture per batch to full sleep, one switch at a time.
func stepsSection() section {
	var drawn, undrawn []row
	for _, step := range [][3]string{
		{"one texture per batch", "office-idle", "batching,cached-culling,caches," + everyFrame},
		{"many textures per batch, tiles culled every frame", "office-idle", "cached-culling,caches," + everyFrame},
		{"culling cached", "office-idle", "caches," + everyFrame},
		{"static layers cached in textures", "office-idle", everyFrame},
		{"opaque ground drawn without blending", "office-idle", strings.Replace(everyFrame, "opaque,", "", 1)},
		{"a black screen with four texts", "texts", everyFrame},
		{"unchanged frames skipped", "office-idle", "sleep"},
		{"the loop stopped (the default)", "office-idle", ""},
	} {
		query := strings.TrimSuffix("scene="+step[1]+"&off="+step[2], "&off=")
		drawn = append(drawn, timing{warmup: 1.5, window: 2}.row(step[0], scenes, query))
		undrawn = append(undrawn, timing{noRaster: true, warmup: 1, window: 1}.row(step[0], scenes, query))
	}
	return section{
		// The last two steps draw nothing, so there is nothing to drop.
		name: "steps", title: "From one texture per batch to sleep", rows: slices.Concat(drawn, undrawn[:len(undrawn)-2]),
		write: func(s *sheet) {
			columns := []column{plain("draw calls", meter.DrawCalls), ranged("CPU ms per frame", meter.CPUPerFrame), plain("frames/s", meter.FrameRate),
				ranged("CPU ms/s", meter.CPU), plain("wake-ups/s", meter.Wakeups)}
			s.bars("steps", "The idle office, step by step, all browser processes", drawn, columns[3])
			s.table("rasterizing on, all processes", drawn, columns...)
			s.table("rasterizing off", undrawn[:len(undrawn)-2], ranged("main-thread CPU ms per frame", meter.MainCPUPerFrame),
				plain("frame time, median", meter.FrameMedian), kilo("kB uploaded", meter.UploadBytes))
		},
		targets: func(run) []target { return nil },
	}
}

// canvasSection fits a line to the cost of a frame against the canvas's size.
func canvasSection() section {
	sizes := func(label, query string) (rows []row) {
		for _, size := range [][2]int{{640, 335}, {1280, 670}, {2400, 1341}, {4800, 2600}} {
			// Frames are slow on a large canvas in software, so the window is longer.
			megapixels := float64(size[0]*size[1]) / 1e6
			r := timing{warmup: 1.5 + megapixels/4, window: 1.5 + megapixels/3}.row(fmt.Sprintf("%s, %dx%d", label, size[0], size[1]), scenes, query)
			r.width, r.height = size[0], size[1]
			rows = append(rows, r)
		}
		return rows
	}
	labels := []string{"full redraw", "default settings"}
	modes := [][]row{sizes(labels[0], "scene=office-one&off=caches,partial,opaque"), sizes(labels[1], "scene=office-one")}
	return section{
		name: "canvas", title: "Cost against canvas size", rows: slices.Concat(modes...),
		write: func(s *sheet) {
			var series []chart.Series
			var fits []string
			for i, rows := range modes {
				line := chart.Series{Label: labels[i], Color: chart.Color(len(modes) - 1 - i)}
				for _, r := range rows {
					if v, ok := s.Rows[r.id()].Spread(meter.CPUPerFrame); ok {
						line.Points = append(line.Points, chart.Point{X: float64(r.width*r.height) / 1e6, Y: v.Median})
					}
				}
				if fit, ok := chart.Fit(line.Points); ok {
					line.Label += fmt.Sprintf(": %s ms + %s ms per megapixel (R² %.3f)", chart.Number(fit.Intercept), chart.Number(fit.Slope), fit.R2)
					fits = append(fits, line.Label)
				}
				series = append(series, line)
			}
			const title = "One person walks, all browser processes"
			s.image("canvas", title, chart.Scatter(chartWidth, title, "CPU ms per frame", "megapixels", series))
			s.table("office-one", slices.Concat(modes...), ranged("CPU ms per frame", meter.CPUPerFrame), plain("frames/s", meter.FrameRate),
				plain("canvas pixels", meter.CanvasPixels), plain("pixels repainted", meter.RepaintedPixels))
			s.paragraph("Fitted lines: %s.", strings.Join(fits, "; "))
		},
		targets: func(r run) []target {
			rows := modes[1]
			growth := r.repainted(rows[len(rows)-1]) / r.repainted(rows[1])
			// The walker's frames differ a little from run to run.
			return []target{atMost("office-one: pixels repainted at 4800x2600 against 1280x670", growth, 1.1, "x").aimOnly()}
		},
	}
}
