//go:build js

package web

import (
	"image"
	"math"
	"unsafe"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

//go:wasmimport drowse begin
func begin(header unsafe.Pointer) int32

//go:wasmimport drowse uploadBitmap
func uploadBitmap(id, fromX, fromY, width, height, page, x, y int32)

//go:wasmimport drowse uploadPixels
func uploadPixels(pixels unsafe.Pointer, width, height, page, x, y int32)

//go:wasmimport drowse run
func run(lenses, commands unsafe.Pointer, count int32)

// header is the start of a frame, as renderer.js reads it.
type header struct {
	width, height int32
	viewX, viewY  int32
	enlarge       float32
	pixelated     int32
	pages         int32
	capacity      [frame.Tables]int32
	uploads       uint32
	uploadCount   int32
}

type upload struct {
	table        frame.Table
	first, count int32
	words        uint32
}

// renderer passes frames to renderer.js, as addresses in wasm memory.
type renderer struct {
	header     header
	uploads    []upload
	strip      image.RGBA
	ratio      float32
	maxTexture int
}

// wholeInCSS lengthens a side of the canvas by a few pixels, if that makes it whole in CSS
// pixels too. Device emulation rounds an element's size to those, which blurs the picture.
func (r *renderer) wholeInCSS(side int32, enlarge float32) int32 {
	for longer := side; longer <= min(side+16, int32(r.maxTexture)); longer++ {
		if css := float64(longer) * float64(enlarge/r.ratio); math.Abs(css-math.Round(css)) < 0.002 {
			return longer
		}
	}
	return side
}

func address[T any](s []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(s)) }

func (r *renderer) Render(f *frame.Frame) bool {
	r.uploads = r.uploads[:0]
	for _, u := range f.Uploads {
		r.uploads = append(r.uploads, upload{u.Table, u.First, int32(len(u.Words)), uint32(uintptr(address(u.Words)))})
	}
	r.header = header{f.Width, f.Height, f.View.X0, f.View.Y0, f.Enlarge, 0, f.Pages, f.Capacity, uint32(uintptr(address(r.uploads))), int32(len(r.uploads))}
	if f.View.X1-f.View.X0 < f.Width { // it slides, so its size is free
		r.header.width, r.header.height = r.wholeInCSS(f.Width, f.Enlarge), r.wholeInCSS(f.Height, f.Enlarge)
	}
	if f.Pixelated {
		r.header.pixelated = 1
	}
	if begin(unsafe.Pointer(&r.header)) == 0 {
		return false
	}
	for _, u := range f.Images {
		r.uploadImage(u)
	}
	run(address(f.Projections), address(f.Commands), int32(len(f.Commands)))
	return true
}

func (r *renderer) uploadImage(u frame.ImageUpload) {
	from := u.From
	if b, ok := u.Pixels.(*bitmap); ok {
		uploadBitmap(b.id, int32(from.Min.X), int32(from.Min.Y), int32(from.Dx()), int32(from.Dy()), u.Page, u.X, u.Y)
		return
	}
	// In strips, so that a large image does not swell the heap for good.
	const stripBytes = 256 << 10
	if r.strip.Pix == nil {
		r.strip.Pix = make([]byte, stripBytes)
	}
	r.strip.Stride = 4 * from.Dx()
	for y, rows := from.Min.Y, stripBytes/r.strip.Stride; y < from.Max.Y; y += rows {
		r.strip.Rect = image.Rect(from.Min.X, y, from.Max.X, min(y+rows, from.Max.Y))
		u.Pixels.Read(&r.strip)
		uploadPixels(address(r.strip.Pix), int32(from.Dx()), int32(r.strip.Rect.Dy()), u.Page, u.X, u.Y+int32(y-from.Min.Y))
	}
}

func (*renderer) Read(target int32) *image.RGBA {
	result := page().Call("read", target)
	if result.IsNull() {
		return nil
	}
	width, height := result.Get("width").Int(), result.Get("height").Int()
	return &image.RGBA{Pix: toGo(result.Get("pixels")), Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
}
