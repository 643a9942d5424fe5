//go:build js && wasm

// Limit is the least that a Go program can do for the crowd scene: step the
// bodies, write 16 bytes for each, and upload them once. It uses no engine.
package main

import "unsafe"

const (
	width, height = 1280, 720
	rowRecords    = 2048 // the width of the texture in limit.js
)

type body struct {
	x, y, vx, vy, rotation, spin float32
	tint                         uint32
}

type record struct {
	x, y, rotation float32
	tint           uint32
}

var (
	bodies  []body
	records []record
)

//go:wasmimport limit count
func count() int32

//go:wasmimport limit upload
func upload(records unsafe.Pointer)

//go:wasmexport frame
func frame() {
	all := bodies
	out := records[:len(all)]
	for i := range all {
		b := &all[i]
		x, y, rotation := b.x+b.vx, b.y+b.vy, b.rotation+b.spin
		b.x, b.y, b.rotation = x, y, rotation
		if x < 0 || x > width {
			b.vx = -b.vx
		}
		if y < 0 || y > height {
			b.vy = -b.vy
		}
		out[i] = record{x, y, rotation, b.tint}
	}
	upload(unsafe.Pointer(unsafe.SliceData(out)))
}

func main() {
	n := int(count())
	bodies = make([]body, n)
	records = make([]record, (n+rowRecords-1)/rowRecords*rowRecords)
	seed := uint32(7)
	random := func() float32 {
		seed = seed*1664525 + 1013904223
		return float32(float64(seed) / (1 << 32))
	}
	for i := range bodies {
		bodies[i] = body{x: random() * width, y: random() * height, vx: random()*4 - 2, vy: random()*4 - 2, rotation: random() * 6.28, spin: random()*0.2 - 0.1}
		random()
		bodies[i].tint = seed>>8 | 0x404040
	}
	select {}
}
