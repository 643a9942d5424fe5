//go:build !js

package main

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/tools/meter"
)

// sortedByY returns a row of the crowd in which lower sprites are drawn on top.
func sortedByY(r row) row {
	r.query += "&sort=y"
	return r
}

func sortedSection() section {
	const n = 200_000
	p := noRaster()
	vector, bulk := p.crowd(vectorLabel, scenes, "vector", n).repeated(), p.crowd(bulkLabel, scenes, "fast", n).repeated()
	unsorted := []row{vector, bulk, p.crowd(spriteLabel, scenes, "sprite", n), withPlainGo(vector), withPlainGo(bulk),
		p.crowd(particleLabel, pixi, "fast", n), p.crowd(gpuLayerLabel, phaser4, "gpupatch", n)}
	var rows, sorted []row
	for _, r := range unsorted {
		s := sortedByY(r)
		s.key = s.key || !isDrowse(r.site)
		rows, sorted = append(rows, r, s), append(sorted, s)
	}
	peers := sorted[len(sorted)-2:]
	// These rows draw only a few frames per second, so they need a longer window.
	slow := timing{noRaster: true, warmup: 2, window: 3}
	builtIn := []row{sortedByY(slow.crowd("PixiJS, Sprite with zIndex", pixi, "sprite", n)), sortedByY(slow.crowd("Phaser 4, Image with depth", phaser4, "sprite", n))}
	slowdown := func(r run, of row) float64 {
		return r.value(sortedByY(of), meter.MainCPUPerFrame) / r.value(of, meter.MainCPUPerFrame)
	}
	return section{
		name: "sorted", title: "A crowd sorted by y", rows: slices.Concat(rows, builtIn),
		write: func(s *sheet) {
			cpu, rate, upload := ranged("main-thread CPU ms per frame", meter.MainCPUPerFrame), plain("frames/s", meter.FrameRate), kilo("kB uploaded", meter.UploadBytes)
			s.bars("sorted", "200,000 moving sprites, sorted by y", sorted, cpu)
			cells := [][]string{{"200,000 sprites, sorted by y", cpu.title, "unsorted", "sorted against unsorted", rate.title, upload.title}}
			for i, r := range sorted {
				cells = append(cells, []string{s.label(r), s.cell(r, cpu), s.cell(unsorted[i], cpu),
					withUnit(slowdown(s.run, unsorted[i]), "x"), s.cell(r, rate), s.cell(r, upload)})
			}
			s.grid(cells)
			s.table("the peers' own sorts", builtIn, cpu, rate, upload)
		},
		targets: func(r run) []target {
			best, who := r.lowest(peers, meter.MainCPUPerFrame)
			return []target{
				atMost("200,000 sprites sorted by y, bulk operations: time against unsorted", slowdown(r, vector), 2, "x").aiming(1.3),
				atMost("200,000 sprites sorted by y, bulk path: time against unsorted", slowdown(r, bulk), 2, "x").aiming(1.3),
				atLeast("200,000 sprites sorted by y, bulk operations: speed against the best peer"+parenthesized(who),
					best/r.value(sortedByY(vector), meter.MainCPUPerFrame), 1, "x").aimOnly(),
			}
		},
	}
}
