//go:build !js

package main

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/tools/meter"
)

// effectRows are the office with one effect. Each list has drowse first, and then Phaser 4.
type effectRows struct {
	fx        string
	idle, one []row
}

func officeWith(fx string) effectRows {
	// A lit frame takes Phaser over a second on a software renderer.
	slow := timing{warmup: 4, window: 8}
	idle, one := "scene=office-idle&fx="+fx, "scene=office-one&fx="+fx
	return effectRows{
		fx: fx,
		idle: []row{
			resting().row("drowse, "+fx, scenes, idle),
			timing{warmup: 4, window: 2}.row("Phaser 4, "+fx+", dirty flag", phaser4, idle+"&variant=best"),
			slow.row("Phaser 4, "+fx+", default settings", phaser4, idle),
		},
		one: []row{
			rasterized().row("drowse, "+fx, scenes, one).repeated(),
			slow.row("Phaser 4, "+fx+", TilemapLayer", phaser4, one+"&variant=best").repeated(),
			slow.row("Phaser 4, "+fx+", TilemapGPULayer", phaser4, one+"&variant=tuned"),
		},
	}
}

func (e effectRows) targets(r run) []target {
	ours := e.one[0]
	best, who := r.lowest(e.one[1:], meter.CPUPerFrame)
	return []target{
		atMost("office-idle with "+e.fx+": rAF, timers and frames per second", r.activity(e.idle[0]), 0, ""),
		atMost("office-one with "+e.fx+": fraction of the page repainted", r.percentRepainted(ours), 25, "%"),
		atLeast("office-one with "+e.fx+": times cheaper per frame than the peer"+parenthesized(who), best/r.value(ours, meter.CPUPerFrame), 3, "x"),
	}
}

func effectsSection() section {
	bloom, lights := officeWith("bloom"), officeWith("lights")
	idle, one := slices.Concat(bloom.idle, lights.idle), slices.Concat(bloom.one, lights.one)
	crowd := func(label, variant, more string) row {
		r := timing{warmup: 3, window: 3}.crowd(label, scenes, variant, 10_000)
		r.query += more
		return r
	}
	mixed := []row{
		crowd("drowse, mixed materials", "sprite", "&fx=mixed"),
		crowd("drowse, mixed materials, sorted by y", "sprite", "&fx=mixed&sort=y"),
	}
	crowds := slices.Concat([]row{crowd("drowse, no materials", "sprite", "")}, mixed)
	return section{
		name: "effects", title: "Effects", rows: slices.Concat(idle, one, crowds),
		write: func(s *sheet) {
			cpu := ranged("CPU ms per frame", meter.CPUPerFrame)
			columns := []column{cpu, plain("main thread", meter.MainCPUPerFrame), plain("frames/s", meter.FrameRate), plain("draw calls", meter.DrawCalls)}
			s.bars("effects", "One person walks, with bloom or lights, all browser processes", one, cpu)
			s.table("office-one", one, append(columns, plain("pixels repainted", meter.RepaintedPixels))...)
			s.table("office-idle", idle, ranged("CPU ms/s", meter.CPU),
				plain("rAF/s", meter.RAFRate), plain("timers/s", meter.TimerRate), plain("frames/s", meter.FrameRate))
			s.table("10,000 ordinary sprites", crowds, columns...)
		},
		targets: func(r run) []target {
			all := slices.Concat(bloom.targets(r), lights.targets(r))
			for i, name := range []string{"10,000 sprites with mixed materials", "10,000 sprites with mixed materials, sorted by y"} {
				all = append(all, atMost(name+": draw calls", r.value(mixed[i], meter.DrawCalls), 2, ""))
			}
			return all
		},
	}
}
