//go:build !js

package main

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/tools/meter"
)

func idleSection() section {
	page := func(label, site, variant string) row {
		return resting().row(label, site, "scene=office-idle&variant="+variant)
	}
	ours := resting().row("drowse, default settings", scenes, "scene=office-idle")
	rows := []row{
		page("a blank page", floor, "blank"),
		ours,
		page("PixiJS, both tickers stopped", pixi, "sleep"),
		page("Phaser 3, loop.sleep()", phaser3, "sleep"),
		page("an empty rAF loop", floor, "raf"),
		page("Phaser 4, dirty flag", phaser4, "best"),
		page("Ebitengine, Draw skipped, minimum FPS mode", ebiten, "sleep"),
		page("Phaser 3, default settings", phaser3, "default"),
	}
	return section{
		name: "idle", title: "Nothing moves", rows: rows,
		write: func(s *sheet) {
			cpu := ranged("CPU ms/s", meter.CPU)
			s.bars("idle", "An office where nothing moves, all browser processes", rows, cpu)
			s.table("office-idle", rows, cpu, plain("page process", meter.PageCPU), plain("wake-ups/s", meter.Wakeups),
				plain("rAF/s", meter.RAFRate), plain("timers/s", meter.TimerRate), plain("frames/s", meter.FrameRate))
		},
		targets: func(r run) []target {
			return []target{atMost("office-idle: rAF, timers and frames per second", r.activity(ours), 0, "")}
		},
	}
}

// officeRows returns drowse, then the peers at their best.
func officeRows(scene string) []row {
	peer := func(label, site, variant string) row {
		return rasterized().row(label, site, "scene="+scene+"&variant="+variant)
	}
	// Baking two whole maps keeps a software renderer busy for a while.
	baked := peer("Ebitengine, layers baked", ebiten, "tuned")
	baked.warmup += 2
	return []row{
		rasterized().row("drowse, default settings", scenes, "scene="+scene).repeated(),
		peer("Phaser 3, layers baked", phaser3, "tuned").repeated(),
		peer("Phaser 4, TilemapGPULayer", phaser4, "tuned"),
		peer("PixiJS, CompositeTilemap", pixi, "best"),
		peer("Ebitengine, culled tiles", ebiten, "best"),
		baked,
	}
}

func officeSection() section {
	one, scroll := officeRows("office-one"), officeRows("office-scroll")
	empty := rasterized().row("no engine, one clear per frame", floor, "variant=clear")
	oneAndEmpty := slices.Concat(one[:1], []row{empty}, one[1:])
	return section{
		name: "office", title: "One person walks", rows: slices.Concat(oneAndEmpty, scroll),
		write: func(s *sheet) {
			cpu := ranged("CPU ms per frame", meter.CPUPerFrame)
			columns := []column{cpu, plain("main thread", meter.MainCPUPerFrame), plain("frames/s", meter.FrameRate),
				plain("draw calls", meter.DrawCalls), kilo("kB uploaded", meter.UploadBytes), plain("pixels repainted", meter.RepaintedPixels)}
			s.bars("office-one", "One person walks, all browser processes", oneAndEmpty, cpu)
			s.table("office-one", oneAndEmpty, columns...)
			s.bars("office-scroll", "The camera follows, all browser processes", scroll, cpu)
			s.table("office-scroll", scroll, columns...)
		},
		targets: func(r run) []target {
			cheaper := func(scene string, rows []row, must float64) target {
				best, who := r.lowest(rows[1:], meter.CPUPerFrame)
				return atLeast(scene+": times cheaper per frame than the best peer"+parenthesized(who), best/r.value(rows[0], meter.CPUPerFrame), must, "x")
			}
			return []target{
				cheaper("office-one", one, 2),
				atMost("office-one: cost against presenting an empty frame", r.value(one[0], meter.CPUPerFrame)/r.value(empty, meter.CPUPerFrame), 1, "x").aimOnly(),
				atMost("office-one: fraction of the page repainted", r.percentRepainted(one[0]), 2, "%"),
				cheaper("office-scroll", scroll, 1.5).aiming(2),
			}
		},
	}
}

func parenthesized(who string) string {
	if who == "" {
		return ""
	}
	return " (" + who + ")"
}
