//go:build !js

package main

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/tools/meter"
)

// desktopSection has Chromium draw with the same driver as the windows, and on the same display.
func desktopSection() section {
	const n, window, page = 200_000, scenes + desktopSuffix, "drowse in Chromium"
	long := timing{warmup: 4, window: 6}
	idle := []row{
		long.row("drowse in a window", window, "scene=office-idle"),
		long.row("drowse's office example in a window", client+desktopSuffix, "name=Ada&look=1"),
		long.row(page, scenes, "scene=office-idle"),
	}
	moving := func(scene string) []row {
		p := timing{warmup: 3, window: 3}
		return []row{p.row("drowse in a window", window, "scene="+scene).repeated(), p.row(page, scenes, "scene="+scene).repeated()}
	}
	one, scroll := moving("office-one"), moving("office-scroll")
	p := timing{noRaster: true, warmup: 2, window: 2}
	ours := []row{p.crowd(vectorLabel, window, "vector", n).repeated(), p.crowd(bulkLabel, window, "fast", n).repeated(), p.crowd(spriteLabel, window, "sprite", n).repeated()}
	peers := []row{p.crowd(quadsLabel, ebiten+desktopSuffix, "fast", n).repeated(), p.crowd("Ebitengine, DrawImage", ebiten+desktopSuffix, "sprite", n)}
	return section{
		name: "desktop", title: "In a window", rows: slices.Concat(idle, one, scroll, ours, peers),
		onDisplay: true, flags: []string{"--use-angle=gl", "--ozone-platform=x11"},
		write: func(s *sheet) {
			cpu, rate := ranged("CPU ms per frame", meter.CPUPerFrame), plain("frames/s", meter.FrameRate)
			s.table("nothing moves", idle, plain("CPU ms/s", meter.CPU), plain("wake-ups/s", meter.Wakeups))
			s.table("one person walks", one, cpu, rate)
			s.table("the camera follows", scroll, cpu, rate)
			s.table("200,000 moving sprites, without rasterizing", slices.Concat(ours, peers), cpu, rate)
		},
		targets: func(r run) []target {
			cost := func(of row) float64 { return r.value(of, meter.CPUPerFrame) }
			best, who := r.lowest(peers, meter.CPUPerFrame)
			return []target{
				atMost("in a window, office-idle: CPU per second", r.value(idle[0], meter.CPU), 1, " ms"),
				atMost("in a window, the idle office example: CPU per second", r.value(idle[1], meter.CPU), 1, " ms"),
				atLeast("in a window, office-one: times cheaper per frame than in Chromium", cost(one[1])/cost(one[0]), 3, "x"),
				atLeast("in a window, 200,000 sprites, bulk path: speed against the best peer"+parenthesized(who), best/cost(ours[1]), 3, "x"),
				atLeast("in a window, 200,000 ordinary sprites: speed against the same peer", best/cost(ours[2]), 3, "x"),
			}
		},
	}
}
