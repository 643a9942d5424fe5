//go:build js

// Package text has the browser measure, segment and draw text, and load fonts.
package text

import (
	"image"
	"syscall/js"

	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

// Page is the browser's text services.
type Page struct {
	// Unreadable is true if the browser hides what it draws, so that Face.Draw is of no use.
	Unreadable bool

	part    js.Value
	scratch []byte
}

// Open calls fontArrived, outside any tick, whenever the page has loaded a font.
func Open(fontArrived func()) *Page {
	p := &Page{part: web.Part("text")}
	p.Unreadable = !p.part.Call("canReadLetters").Bool()
	p.part.Call("listen", js.FuncOf(func(js.Value, []js.Value) any {
		fontArrived()
		return nil
	}))
	return p
}

// AddFont blocks until the browser has accepted a font file, and returns its family name.
func (p *Page) AddFont(data []byte) (family string, err error) {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	name, err := web.Await(p.part.Call("addFont", array))
	return name.String(), err
}

// Boundaries has a byte for each rune of s: 1 if a grapheme begins there, 2 if a word does, or else 0.
func (p *Page) Boundaries(s string) []byte {
	array := p.part.Call("boundaries", s)
	begins := make([]byte, array.Length())
	js.CopyBytesToGo(begins, array)
	return begins
}

// Face is a list of families at one size.
type Face struct {
	page *Page
	font js.Value
}

// Face takes the families as a CSS list.
func (p *Page) Face(families string, size float32, bold, italic bool) *Face {
	return &Face{p, p.part.Call("font", families, size, bold, italic)}
}

// Metrics returns the reach above and below the baseline.
func (f *Face) Metrics() (ascent, descent float32) {
	m := f.page.part.Call("metrics", f.font)
	return float32(m.Index(0).Float()), float32(m.Index(1).Float())
}

// Advance returns the width of a piece of text.
func (f *Face) Advance(piece string, rtl bool) float32 {
	return float32(f.page.part.Call("advance", f.font, piece, rtl).Float())
}

// Draw returns a piece in premultiplied white, or in its own colors, with the pen at
// (shift, 0). The pixels are valid until the next call.
func (f *Face) Draw(piece string, rtl bool, scale, shift float32) (pixels *image.RGBA, colored bool) {
	p := f.page
	drawn := p.part.Call("draw", f.font, piece, rtl, scale, shift)
	bounds := image.Rect(drawn.Index(0).Int(), drawn.Index(1).Int(), drawn.Index(2).Int(), drawn.Index(3).Int())
	size := 4 * bounds.Dx() * bounds.Dy()
	if len(p.scratch) < size {
		p.scratch = make([]byte, size)
	}
	pix := p.scratch[:size]
	js.CopyBytesToGo(pix, drawn.Index(4))
	for i := 0; i < size; i += 4 {
		if a := uint(pix[i+3]); a > 0 {
			for c := i; c < i+3; c++ {
				colored = colored || a > 64 && pix[c] < 224
				pix[c] = uint8((uint(pix[c])*a + 127) / 255)
			}
		}
	}
	return &image.RGBA{Pix: pix, Stride: 4 * bounds.Dx(), Rect: bounds}, colored
}
