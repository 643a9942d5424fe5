//go:build js

// Variants: default | best (keep the screen, skip Draw) | sleep (best + the deprecated
// FPSModeVsyncOffMinimum) | tuned (best + layers and labels baked into images).
package main

import (
	"bytes"
	"encoding/json"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/drowse-engine/drowse/bench/peers/ebiten/shared"
)

type person struct {
	Name              string
	Look, X, Y, frame int
	label             *ebiten.Image
}

type game struct {
	Layers         [][][]int
	People         []person
	tiles, chars   []*ebiten.Image
	below, above   *ebiten.Image
	face           text.Face
	scene, variant string
	camX, camY     int
	dirty          bool
	start          time.Time
}

func (g *game) Layout(int, int) (int, int) { return shared.W, shared.H }

func (g *game) Update() error {
	if g.scene == "office-idle" {
		return nil
	}
	ms := float64(time.Since(g.start).Milliseconds())
	p := &g.People[0]
	p.X, p.Y, p.frame = int(math.Round(2000-math.Abs(math.Mod(ms*0.12, 1600)-800))), 1600, int(ms/125)%4
	if g.scene == "office-scroll" {
		g.camX, g.camY = p.X-shared.W/2, p.Y-shared.H/2
	}
	g.dirty = true
	return nil
}

func blit(dst, src *ebiten.Image, x, y int) {
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(x), float64(y))
	dst.DrawImage(src, &op)
}

// drawTiles draws only the tiles that dst can see.
func (g *game) drawTiles(dst *ebiten.Image, layers [][][]int, camX, camY int) {
	x1, y1 := min(99, (camX+dst.Bounds().Dx()-1)/32), min(99, (camY+dst.Bounds().Dy()-1)/32)
	for _, l := range layers {
		for y := camY / 32; y <= y1; y++ {
			for x := camX / 32; x <= x1; x++ {
				if t := l[y][x]; t >= 0 {
					blit(dst, g.tiles[t], x*32-camX, y*32-camY)
				}
			}
		}
	}
}

func (g *game) drawLayers(dst, baked *ebiten.Image, layers [][][]int) {
	if baked != nil {
		blit(dst, baked, -g.camX, -g.camY)
		return
	}
	g.drawTiles(dst, layers, g.camX, g.camY)
}

func (g *game) drawName(dst *ebiten.Image, name string, x, y int) {
	var op text.DrawOptions
	op.PrimaryAlign, op.SecondaryAlign = text.AlignCenter, text.AlignEnd
	op.GeoM.Translate(float64(x), float64(y))
	text.Draw(dst, name, g.face, &op)
}

func (g *game) Draw(screen *ebiten.Image) {
	if g.variant != "default" && !g.dirty {
		return
	}
	g.dirty = false // the opaque floor covers the screen, so no Clear is needed
	g.drawLayers(screen, g.below, g.Layers[:4])
	for _, p := range g.People {
		blit(screen, g.chars[p.Look*4+p.frame], p.X-16-g.camX, p.Y-16-g.camY)
	}
	g.drawLayers(screen, g.above, g.Layers[4:])
	for _, p := range g.People {
		if p.label != nil {
			blit(screen, p.label, p.X-32-g.camX, p.Y-34-g.camY)
		} else {
			g.drawName(screen, p.Name, p.X-g.camX, p.Y-18-g.camY)
		}
	}
}

func main() {
	g := &game{scene: shared.Param("scene", "office-idle"), variant: shared.Param("variant", "default"), camX: 960, camY: 1240, dirty: true, start: time.Now()}
	shared.Must(json.Unmarshal(shared.File("map.json"), g))
	_, g.tiles = shared.Sheet("tiles.png", 32)
	_, g.chars = shared.Sheet("chars.png", 32)
	src, err := text.NewGoTextFaceSource(bytes.NewReader(goregular.TTF))
	shared.Must(err)
	g.face = &text.GoTextFace{Source: src, Size: 12}
	ebiten.SetScreenClearedEveryFrame(g.variant == "default")
	switch g.variant {
	case "sleep":
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	case "tuned":
		g.below, g.above = ebiten.NewImage(3200, 3200), ebiten.NewImage(3200, 3200)
		g.drawTiles(g.below, g.Layers[:4], 0, 0)
		g.drawTiles(g.above, g.Layers[4:], 0, 0)
		for i := range g.People {
			p := &g.People[i]
			p.label = ebiten.NewImage(64, 16)
			g.drawName(p.label, p.Name, 32, 16)
		}
	}
	shared.Must(ebiten.RunGame(g))
}
