//go:build !js

package main

import (
	"fmt"

	"github.com/drowse-engine/drowse/internal/tools/meter"
	"github.com/drowse-engine/drowse/internal/tools/meter/chart"
)

func moversSection() section {
	round := func(n int) row {
		label := "drowse, " + chart.Number(float64(n)) + " characters"
		return timing{noRaster: true, warmup: 3, window: 4}.row(label, movers, fmt.Sprintf("n=%d", n))
	}
	must, aim := round(50_000).repeated(), round(100_000)
	rows := []row{round(20_000), must, aim, withPlainGo(must)}
	return section{
		name: "movers", title: "A whole game", rows: rows,
		write: func(s *sheet) {
			s.table("Moon Movers", rows, ranged("frames/s", meter.FrameRate), ranged("main-thread CPU ms per frame", meter.MainCPUPerFrame),
				plain("frame time p95", meter.FrameP95), plain("draw calls", meter.DrawCalls))
		},
		targets: func(r run) []target {
			return []target{
				atLeast("Moon Movers, 50,000 characters: frames per second", r.value(must, meter.FrameRate), 55, ""),
				atLeast("Moon Movers, 100,000 characters: frames per second", r.value(aim, meter.FrameRate), 55, "").aimOnly(),
			}
		},
	}
}
