//go:build !js

package main

import (
	"fmt"

	"github.com/drowse-engine/drowse/internal/tools/meter"
)

// presentSection uses Chromium's software compositor, which redraws only what a page has damaged.
// The compositor that runs on SwiftShader redraws the whole window in every frame.
func presentSection() section {
	at := func(label, site, query string, width, height int) row {
		r := timing{warmup: 2 + float64(width)/1280, window: 3}.row(fmt.Sprintf("%s, %dx%d", label, width, height), site, query)
		r.width, r.height = width, height
		return r
	}
	const ours, empty = "drowse, default settings", "no engine, one clear per frame"
	small, large := at(ours, scenes, "scene=office-one", 1280, 720).repeated(), at(ours, scenes, "scene=office-one", 3840, 2160).repeated()
	rows := []row{small, at(empty, floor, "variant=clear", 1280, 720), large}
	return section{
		name: "present", title: "Presenting", rows: rows, flags: []string{"--disable-gpu-compositing"},
		write: func(s *sheet) {
			s.table("office-one", rows, ranged("CPU ms per frame", meter.CPUPerFrame), plain("frames/s", meter.FrameRate),
				plain("pixels repainted", meter.RepaintedPixels), plain("pixels presented", meter.PresentedPixels))
		},
		targets: func(r run) []target {
			return []target{
				atMost("office-one: cost at 3840x2160 against 1280x720, where the compositor honors damage",
					r.value(large, meter.CPUPerFrame)/r.value(small, meter.CPUPerFrame), 1.5, "x"),
				atMost("office-one: fraction of a 3840x2160 page presented", 100*r.value(large, meter.PresentedPixels)/float64(large.width*large.height), 10, "%"),
			}
		},
	}
}
