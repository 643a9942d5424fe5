//go:build !js

package meter

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
)

var (
	//go:embed probe.js
	probeJS string
	//go:embed probe_gl.js
	probeGLJS string
	//go:embed probe_canvas.js
	probeCanvasJS string
	//go:embed probe_game.js
	probeGameJS string
)

// The functions by which the probe calls the meter.
const (
	// joinBinding announces a tally.
	joinBinding = "__drowseMeterJoin"
	// diedBinding carries a dead game's message.
	diedBinding = "__drowseMeterDied"
)

// probeScript joins the probe's modules into one classic script, the only
// kind that Chromium runs ahead of a page's own.
func probeScript(o Options) string {
	source := strings.ReplaceAll(probeJS+probeGLJS+probeCanvasJS+probeGameJS, "\nexport function", "\nfunction")
	return fmt.Sprintf(`(() => {'use strict';
		%s
		install({noraster: %t, gpuTime: %t}, {join: %s, died: %s}, {watchGL, watchCanvases, watchFailures, newKeyFocus});
	})()`, source, o.NoRaster, !o.NoGPUTime, joinBinding, diedBinding)
}

// counts is what the probe saw during a window. Times are in milliseconds from TimeOrigin.
type counts struct {
	Top          bool      `json:"top"`
	TimeOrigin   float64   `json:"timeOrigin"`
	Started      bool      `json:"started"`
	Start        float64   `json:"start"`
	End          float64   `json:"end"`
	Rafs         float64   `json:"rafs"`
	Timers       float64   `json:"timers"`
	Draws        float64   `json:"draws"`
	Bytes        float64   `json:"bytes"`
	Repainted    float64   `json:"repainted"`
	Presented    float64   `json:"presented"`
	FrameAt      []float64 `json:"frameAt"`
	FrameMs      []float64 `json:"frameMs"`
	GPUMs        []float64 `json:"gpuMs"`
	FirstFrameMs *float64  `json:"firstFrameMs"`
	CanvasPixels float64   `json:"canvasPixels"`
	WasmBytes    float64   `json:"wasmBytes"`
}

// add adds the counts of a frame of another origin, and converts its times to c's clock.
func (c *counts) add(frame counts) {
	c.Rafs += frame.Rafs
	c.Timers += frame.Timers
	c.Draws += frame.Draws
	c.Bytes += frame.Bytes
	c.Repainted += frame.Repainted
	c.Presented += frame.Presented
	c.CanvasPixels += frame.CanvasPixels
	c.WasmBytes += frame.WasmBytes
	c.FrameMs = append(c.FrameMs, frame.FrameMs...)
	c.GPUMs = append(c.GPUMs, frame.GPUMs...)
	later := frame.TimeOrigin - c.TimeOrigin
	for _, at := range frame.FrameAt {
		c.FrameAt = append(c.FrameAt, at+later)
	}
	slices.Sort(c.FrameAt)
	if first := frame.FirstFrameMs; first != nil && (c.FirstFrameMs == nil || *first+later < *c.FirstFrameMs) {
		c.FirstFrameMs = new(*first + later)
	}
}

// frameRate returns frames a second. If frames were drawn throughout the window, it
// uses their spacing and not their count. At five frames a second, one frame
// more or less in a short window would be a large error.
func (c *counts) frameRate() float64 {
	n := float64(len(c.FrameAt))
	if n >= 3 {
		span := c.FrameAt[len(c.FrameAt)-1] - c.FrameAt[0]
		if edges := c.End - c.Start - span; edges <= 2.5*span/(n-1) {
			return 1000 * (n - 1) / span
		}
	}
	return 1000 * n / (c.End - c.Start)
}

// record adds the probe's figures to v, which already holds the CPU's.
func (c *counts) record(v Values) {
	seconds, frames := (c.End-c.Start)/1000, float64(len(c.FrameAt))
	v[RAFRate], v[TimerRate], v[FrameRate] = c.Rafs/seconds, c.Timers/seconds, c.frameRate()
	v[DrawCalls], v[UploadBytes], v[RepaintedPixels], v[PresentedPixels] = 0, 0, 0, 0
	v[CanvasPixels], v[WasmMemory] = c.CanvasPixels, c.WasmBytes
	if c.FirstFrameMs != nil {
		v[FirstFrame] = *c.FirstFrameMs
	}
	if frames == 0 {
		return
	}
	v[DrawCalls], v[UploadBytes], v[RepaintedPixels] = c.Draws/frames, c.Bytes/frames, c.Repainted/frames
	v[PresentedPixels] = c.Presented / frames
	v[FrameMedian], v[FrameP95] = quantile(c.FrameMs, 0.5), quantile(c.FrameMs, 0.95)
	v[CPUPerFrame] = v[CPU] / v[FrameRate]
	v[MainCPUPerFrame] = v[MainCPU] / v[FrameRate]
	if len(c.GPUMs) > 0 {
		v[GPUTime] = quantile(c.GPUMs, 0.5)
	}
	var gaps []float64
	for i := 1; i < len(c.FrameAt); i++ {
		gaps = append(gaps, c.FrameAt[i]-c.FrameAt[i-1])
	}
	if len(gaps) > 0 {
		v[IntervalMedian], v[IntervalP95] = quantile(gaps, 0.5), quantile(gaps, 0.95)
	}
}

// quantile interpolates between the two nearest of values, which is not empty.
func quantile(values []float64, q float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	at := q * float64(len(sorted)-1)
	i := int(at)
	if i == len(sorted)-1 {
		return sorted[i]
	}
	return sorted[i] + (sorted[i+1]-sorted[i])*(at-float64(i))
}
