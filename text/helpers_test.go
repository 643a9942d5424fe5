//go:build !js

package text_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"math"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

// start runs an empty white game of 240 by 120.
func start(t testing.TB, options drowsetest.Options) (*drowsetest.Game, drowse.Layer) {
	t.Helper()
	if options.Size == (geom.Vec{}) {
		options.Size = geom.V(240, 120)
	}
	config := drowse.Config{Background: drowse.White, Filter: drowse.FilterNearest}
	g := drowsetest.Run(t, config, func(*drowse.App) error { return nil }, options)
	return g, g.App.NewLayer()
}

// at adds a label by its top left corner.
func at(parent drowse.Parent, x, y float32, s string, style text.Style) *text.Label {
	label := text.New(parent, s, style)
	label.SetOrigin(geom.Vec{})
	label.SetPos(geom.V(x, y))
	return label
}

// picture returns the game's picture once it is at rest.
func picture(g *drowsetest.Game) *image.RGBA {
	g.Settle()
	src := g.Picture()
	return &image.RGBA{Pix: bytes.Clone(src.Pix), Stride: src.Stride, Rect: src.Rect}
}

func equal(a, b *image.RGBA) bool { return a.Rect == b.Rect && bytes.Equal(a.Pix, b.Pix) }

func darkness(img *image.RGBA, x, y int) float64 {
	if !image.Pt(x, y).In(img.Rect) {
		return 0
	}
	c := img.RGBAAt(x, y)
	return 1 - (float64(c.R)+float64(c.G)+float64(c.B))/765
}

// drawnBounds returns the box around all that is not white.
func drawnBounds(img *image.RGBA) (box image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if darkness(img, x, y) > 0 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// difference is the fraction of the dark pixels that have no counterpart within reach in the other picture.
func difference(a, b *image.RGBA, within image.Rectangle, reach int) float64 {
	side := 2*reach + 1
	var stray, all float64
	for _, pair := range [][2]*image.RGBA{{a, b}, {b, a}} {
		for y := within.Min.Y; y < within.Max.Y; y++ {
			for x := within.Min.X; x < within.Max.X; x++ {
				if dark := darkness(pair[0], x, y); dark > 0 {
					near := 0.0
					for i := range side * side {
						near = max(near, darkness(pair[1], x+i%side-reach, y+i/side-reach))
					}
					stray, all = stray+max(dark-near, 0), all+dark
				}
			}
		}
	}
	return stray / max(all, 1)
}

// sharpness is the mean difference between neighboring pixels, weighted toward large differences.
// Stretching lowers it.
func sharpness(img *image.RGBA, within image.Rectangle) float64 {
	var squares, sum float64
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			step := math.Abs(darkness(img, x, y) - darkness(img, x+1, y))
			squares, sum = squares+step*step, sum+step
		}
	}
	return squares / max(sum, 1)
}

// blockText is a bitmap font in which A and B are blocks, on two pages, that kern.
const blockText = `info face="Blocks, bold" size=-10 padding=0,0,0,0
common lineHeight=12 base=8 scaleW=8 scaleH=8 pages=2 packed=0
page id=0 file="page 0.png"
page id=1 file="page 1.png"
chars count=4
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0 letter="space"
char id=34 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=2 page=0 letter="""
char id=65   x=0 y=0 width=4 height=6 xoffset=1 yoffset=2 xadvance=7 page=0
char id=66   x=1 y=0 width=3 height=6 xoffset=1 yoffset=2 xadvance=5 page=1
kernings count=1
kerning first=65 second=66 amount=-1
`

const blockXML = `<?xml version="1.0"?>
<!-- <char id="oops"/> -->
<font>
  <info face="Blocks" size="10"/>
  <common lineHeight="12" base='8'/>
  <pages><page id="0" file="page 0.png" /><page id="1" file="page 1.png"></page></pages>
  <chars count="3">
    <char id="62" letter=">" x="0" y="0" width="1" height="1" xoffset="0" yoffset="0" xadvance="2"/>
    <char id="65" x="0" y="0" width="4" height="6"
          xoffset="1" yoffset="2" xadvance="7" page="0"/>
    <char id = "66" x="1" y="0" width="3" height="6" xoffset="1" yoffset="2" xadvance="5" page="1"/>
  </chars>
  <kernings><kerning first="65" second="66" amount="-1"/></kernings>
</font>
`

func blockPage() []byte {
	page := image.NewRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(page, image.Rect(0, 0, 4, 6), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, page)
	return file.Bytes()
}

// withFont returns assets with data at fontPath, beside the block font's pages.
func withFont(data []byte) drowsetest.Options {
	return drowsetest.Options{Assets: fstest.MapFS{
		fontPath: {Data: data}, "fonts/page 0.png": {Data: blockPage()}, "fonts/page 1.png": {Data: blockPage()},
	}}
}

const fontPath = "fonts/my font"
