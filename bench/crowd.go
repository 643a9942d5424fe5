//go:build !js

package main

import (
	"fmt"
	"slices"

	"github.com/drowse-engine/drowse/internal/tools/meter"
	"github.com/drowse-engine/drowse/internal/tools/meter/chart"
)

const (
	vectorLabel   = "drowse, bulk operations"
	bulkLabel     = "drowse, bulk path"
	spriteLabel   = "drowse, ordinary sprites"
	particleLabel = "PixiJS, ParticleContainer"
	gpuLayerLabel = "Phaser 4, SpriteGPULayer"
	blitterLabel  = "Phaser 3, Blitter (cannot rotate)"
	quadsLabel    = "Ebitengine, DrawTriangles"
	limitLabel    = "the limit: a bare loop and one upload"
)

func (p timing) crowd(label, site, variant string, n int) row {
	return p.row(label, site, fmt.Sprintf("scene=crowd&variant=%s&n=%d", variant, n))
}

// untracked returns a row of drowse with damage tracking switched off.
func untracked(r row) row {
	r.label += ", tracking off"
	r.query += "&off=partial"
	return r
}

func crowdSection() section {
	const n = 200_000
	p := noRaster()
	bare := p.crowd(limitLabel, limit, "", n).repeated()
	vector := p.crowd(vectorLabel, scenes, "vector", n).repeated()
	bulk, sprites := p.crowd(bulkLabel, scenes, "fast", n).repeated(), p.crowd(spriteLabel, scenes, "sprite", n).repeated()
	plainGo := []row{withPlainGo(vector).repeated(), withPlainGo(bulk), withPlainGo(sprites)}
	peers := []row{p.crowd(particleLabel, pixi, "fast", n).repeated(), p.crowd(gpuLayerLabel, phaser4, "gpupatch", n).repeated()}
	stepped := slices.Concat([]row{bare, vector, bulk, sprites}, plainGo, peers,
		[]row{p.crowd(blitterLabel, phaser3, "fast", n), p.crowd(quadsLabel, ebiten, "fast", n)})
	onGPU := []row{p.crowd("drowse, motion on the GPU", scenes, "gpu", n), p.crowd("Phaser 4, SpriteGPULayer tweens", phaser4, "gpuanim", n)}
	// These rows draw only a few frames per second, so they need a longer window.
	slow := timing{noRaster: true, warmup: 2, window: 3}
	ordinary := []row{p.crowd(spriteLabel, scenes, "sprite", n/2), slow.crowd("PixiJS, Sprite", pixi, "sprite", n/2),
		slow.crowd("Phaser 4, Image", phaser4, "sprite", n/2), slow.crowd("Ebitengine, DrawImage", ebiten, "sprite", n/2)}
	huge := slow.crowd(vectorLabel, scenes, "vector", 2_000_000)
	millions := []row{huge, withPlainGo(huge)}
	return section{
		name: "crowd", title: "Everything moves, without rasterizing", rows: slices.Concat(stepped, millions, onGPU, ordinary),
		write: func(s *sheet) {
			cpu := ranged("main-thread CPU ms per frame", meter.MainCPUPerFrame)
			columns := []column{cpu, plain("all processes", meter.CPUPerFrame), plain("frame time p95", meter.FrameP95),
				plain("frames/s", meter.FrameRate), plain("draw calls", meter.DrawCalls), kilo("kB uploaded", meter.UploadBytes)}
			s.bars("crowd", "200,000 moving sprites", stepped, cpu)
			s.table("200,000 sprites, stepped by the CPU", stepped, columns...)
			distance := func(r row) string {
				return withUnit(s.value(r, meter.MainCPUPerFrame)/s.value(bare, meter.MainCPUPerFrame), "x")
			}
			s.paragraph("The bulk operations take %s the time of the limit, the bulk path %s, and ordinary sprites %s.",
				distance(vector), distance(bulk), distance(sprites))
			best, _ := s.lowest(peers, meter.MainCPUPerFrame)
			lead := func(r row) string { return withUnit(best/s.value(r, meter.MainCPUPerFrame), "x") }
			s.paragraph("Against the best of the other engines, the speed of the bulk operations is %s, or %s with Go 1.26.", lead(vector), lead(plainGo[0]))
			s.table("2,000,000 sprites, stepped by the CPU", millions, columns...)
			s.table("200,000 sprites, moved by a shader", onGPU, columns...)
			s.table("100,000 ordinary sprites", ordinary, columns...)
		},
		targets: func(r run) []target {
			cost := func(of row) float64 { return r.value(of, meter.MainCPUPerFrame) }
			best, who := r.lowest(peers, meter.MainCPUPerFrame)
			return []target{
				atLeast("200,000 sprites, bulk path: speed against the best peer"+parenthesized(who), best/cost(bulk), 1.5, "x").aiming(3),
				atLeast("200,000 ordinary sprites: speed against the same peer", best/cost(sprites), 1, "x").aiming(1.5),
				atLeast("100,000 ordinary sprites: speed against PixiJS's Sprite", cost(ordinary[1])/cost(ordinary[0]), 5, "x"),
				atLeast("200,000 sprites, bulk operations: speed against the best peer"+parenthesized(who), best/cost(vector), 2.5, "x").aiming(4),
				atMost("bulk operations: a frame of 2,000,000 sprites", cost(huge), 1000.0/60, " ms").aimOnly(),
			}
		},
	}
}

func rasterSection() section {
	const n = 10_000
	p := rasterized()
	bulk, sprites := p.crowd(bulkLabel, scenes, "fast", n).repeated(), p.crowd(spriteLabel, scenes, "sprite", n).repeated()
	peers := []row{p.crowd(particleLabel, pixi, "fast", n).repeated(), p.crowd("Phaser 3, Image", phaser3, "sprite", n), p.crowd(blitterLabel, phaser3, "fast", n),
		p.crowd(gpuLayerLabel, phaser4, "gpupatch", n), p.crowd(quadsLabel, ebiten, "fast", n)}
	rows := slices.Concat([]row{bulk, untracked(bulk), sprites}, peers)
	return section{
		name: "raster", title: "Everything moves, with rasterizing", rows: rows,
		write: func(s *sheet) {
			cpu := ranged("CPU ms per frame", meter.CPUPerFrame)
			s.bars("raster", "10,000 moving sprites, all browser processes", rows, cpu)
			s.table("10,000 sprites", rows, cpu, ranged("frames/s", meter.FrameRate), plain("main thread", meter.MainCPUPerFrame), plain("draw calls", meter.DrawCalls))
		},
		targets: func(r run) []target {
			cost := func(of row) float64 { return r.value(of, meter.CPUPerFrame) }
			best, who := r.lowest(peers, meter.CPUPerFrame)
			return []target{
				atLeast("10,000 sprites rasterized, bulk path: times cheaper per frame than the best peer"+parenthesized(who), best/cost(bulk), 1, "x"),
				atLeast("10,000 ordinary sprites rasterized: times cheaper per frame than the same peer", best/cost(sprites), 1, "x"),
				atMost("10,000 sprites rasterized, bulk path: cost against tracking off", cost(bulk)/cost(untracked(bulk)), 1.05, "x"),
			}
		},
	}
}

func scalingSection() section {
	counts := []int{100_000, 400_000, 1_000_000}
	last := len(counts) - 1
	path := func(label, site, variant string) (rows []row) {
		for _, n := range counts {
			rows = append(rows, noRaster().crowd(label, site, variant, n))
		}
		return rows
	}
	paths := [][]row{path(bulkLabel, scenes, "fast"), path(spriteLabel, scenes, "sprite"), path(limitLabel, limit, "")}
	growth := func(r run, rows []row) float64 {
		return r.value(rows[last], meter.MainCPUPerFrame) / r.value(rows[0], meter.MainCPUPerFrame)
	}
	// All of the memory counts: the runtime's, the engine's and the scene's own bodies.
	bytesEach := func(r run, rows []row) float64 { return r.value(rows[last], meter.WasmMemory) / float64(counts[last]) }
	return section{
		name: "scaling", title: "Up to a million sprites", rows: slices.Concat(paths...),
		write: func(s *sheet) {
			cells := [][]string{{"main-thread CPU ms per frame"}}
			for _, n := range counts {
				cells[0] = append(cells[0], chart.Number(float64(n)))
			}
			cells[0] = append(cells[0], "growth", "wasm bytes per sprite, at a million")
			var series []chart.Series
			for i, rows := range paths {
				line := []string{s.label(rows[last])}
				series = append(series, chart.Series{Label: rows[0].label, Color: chart.Color(i)})
				for j, r := range rows {
					line = append(line, s.cell(r, ranged("", meter.MainCPUPerFrame)))
					if v, ok := s.Rows[r.id()].Spread(meter.MainCPUPerFrame); ok {
						series[i].Points = append(series[i].Points, chart.Point{X: float64(counts[j]), Y: v.Median})
					}
				}
				cells = append(cells, append(line, withUnit(growth(s.run, rows), "x"), withUnit(bytesEach(s.run, rows), "")))
			}
			const title = "Cost against the number of sprites"
			s.image("scaling", title, chart.Scatter(chartWidth, title, cells[0][0], "moving sprites", series))
			s.grid(cells)
		},
		targets: func(r run) (all []target) {
			for i, name := range []string{"bulk path", "ordinary sprites"} {
				all = append(all,
					atMost(name+": time at 1,000,000 against 100,000", growth(r, paths[i]), 12, "x"),
					atMost(name+": wasm memory per sprite, at 1,000,000", bytesEach(r, paths[i]), 128, " B"))
			}
			return append(all, atMost("bulk path: a frame of 1,000,000 sprites", r.value(paths[0][last], meter.MainCPUPerFrame), 1000.0/60, " ms").aimOnly())
		},
	}
}
