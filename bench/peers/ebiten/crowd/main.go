// Variants: sprite (one DrawImage each) | fast (hand-built quads through DrawTriangles).
package main

import (
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/drowse-engine/drowse/bench/peers/ebiten/shared"
)

const batch = 16000 // quads per DrawTriangles call, within 16-bit indices

type sprite struct{ x, y, vx, vy, rot, spin, r, g, b float32 }

type game struct {
	all      []sprite
	atlas    *ebiten.Image
	frames   []*ebiten.Image
	vertices []ebiten.Vertex // fast variant only; texture coordinates and tint are written once
	indices  []uint16
}

func (g *game) Layout(int, int) (int, int) { return shared.W, shared.H }

func (g *game) Update() error {
	for i := range g.all {
		s := &g.all[i]
		s.x, s.y, s.rot = s.x+s.vx, s.y+s.vy, s.rot+s.spin
		if s.x < 0 || s.x > shared.W {
			s.vx = -s.vx
		}
		if s.y < 0 || s.y > shared.H {
			s.vy = -s.vy
		}
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	shared.CountFrame()
	if g.vertices == nil {
		var op ebiten.DrawImageOptions
		for i := range g.all {
			s := &g.all[i]
			op.GeoM.Reset()
			op.GeoM.Translate(-8, -8)
			op.GeoM.Rotate(float64(s.rot))
			op.GeoM.Translate(float64(s.x), float64(s.y))
			op.ColorScale.Reset()
			op.ColorScale.Scale(s.r, s.g, s.b, 1)
			screen.DrawImage(g.frames[i%16], &op)
		}
		return
	}
	for i := range g.all {
		s, v := &g.all[i], g.vertices[i*4:i*4+4]
		sin, cos := math.Sincos(float64(s.rot))
		a, b := float32(8*(cos-sin)), float32(8*(cos+sin))
		v[0].DstX, v[0].DstY = s.x-a, s.y-b
		v[1].DstX, v[1].DstY = s.x+b, s.y-a
		v[2].DstX, v[2].DstY = s.x-b, s.y+a
		v[3].DstX, v[3].DstY = s.x+a, s.y+b
	}
	for i := 0; i < len(g.all); i += batch {
		n := min(batch, len(g.all)-i)
		screen.DrawTriangles(g.vertices[i*4:(i+n)*4], g.indices[:n*6], g.atlas, nil)
	}
}

func main() {
	n, err := strconv.Atoi(shared.Param("n", "10000"))
	shared.Must(err)
	g := &game{}
	g.atlas, g.frames = shared.Sheet("crowd.png", 16)
	seed := uint32(7)
	rand := func() float32 { seed = seed*1664525 + 1013904223; return float32(float64(seed) / (1 << 32)) }
	for range n {
		s := sprite{x: rand() * shared.W, y: rand() * shared.H, vx: rand()*4 - 2, vy: rand()*4 - 2, rot: rand() * 6.28, spin: rand()*0.2 - 0.1}
		rand()
		tint := seed>>8 | 0x404040
		s.r, s.g, s.b = float32(tint>>16)/255, float32(tint>>8&255)/255, float32(tint&255)/255
		g.all = append(g.all, s)
	}
	if shared.Param("variant", "sprite") == "fast" {
		for i, s := range g.all {
			for c := range 4 {
				g.vertices = append(g.vertices, ebiten.Vertex{SrcX: float32((i%4 + c%2) * 16), SrcY: float32((i%16/4 + c/2) * 16), ColorR: s.r, ColorG: s.g, ColorB: s.b, ColorA: 1})
			}
		}
		for i := uint16(0); i < batch*4; i += 4 {
			g.indices = append(g.indices, i, i+1, i+2, i+1, i+3, i+2)
		}
	}
	ebiten.SetTPS(ebiten.SyncWithFPS) // one step per frame, like the JS peers
	shared.Must(ebiten.RunGame(g))
}
