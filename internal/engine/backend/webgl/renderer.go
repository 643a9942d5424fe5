//go:build js

package webgl

import (
	"image"
	"math"
	"unsafe"

	// Linking it makes go mod vendor copy the shaders, and drowse serve watch them. It adds nothing to the wasm.
	_ "github.com/drowse-engine/drowse/internal/engine/backend/glsl"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

//go:wasmimport drowse begin
func begin(header unsafe.Pointer) int32

//go:wasmimport drowse uploadBitmap
func uploadBitmap(id, fromX, fromY, width, height, page, x, y int32)

//go:wasmimport drowse uploadPixels
func uploadPixels(pixels unsafe.Pointer, width, height, page, x, y int32)

//go:wasmimport drowse run
func run(projections, commands unsafe.Pointer, count int32)

//go:wasmimport drowse canShowPanes
func canShowPanes() bool

//go:wasmimport drowse targetSide
func targetSide(target int32, vertical bool) int32

//go:wasmimport drowse readTarget
func readTarget(target int32, pixels unsafe.Pointer, x, y, width, height int32)

// header is the start of a frame, as renderer.js reads it.
type header struct {
	width, height int32
	viewX, viewY  int32
	enlarge       float32
	pixelated     int32
	pages         int32
	capacity      [frame.Tables]int32
	uploads       uint32 // an address
	uploadCount   int32
	repaints      extent
	panesReady    int32
	panes         uint32 // an address
	paneCount     int32
}

// extent is how much of the canvas a frame repaints.
type extent int32

const (
	repaintsNothing extent = iota
	repaintsPart
	repaintsEverything
)

type upload struct {
	table        frame.Table
	first, count int32
	words        uint32 // an address
}

// Bitmap is frame.Pixels that the browser holds, and uploads without a copy through Go.
type Bitmap interface {
	// BitmapID is the number by which the JavaScript knows the pixels.
	BitmapID() int32
}

// BeforeFrame is given each frame first, unless it is nil. With it a driver passes on what only some games use.
var BeforeFrame func(*frame.Frame)

// Renderer passes frames to renderer.js, as addresses in wasm memory.
type Renderer struct {
	PixelRatio float32 // device pixels per CSS pixel
	MaxSide    int     // of a texture

	header  header
	uploads []upload
	strip   image.RGBA
}

// wholeInCSS lengthens a side of the canvas by a few pixels, if that makes it whole in CSS
// pixels too. Device emulation rounds an element's size to those, which blurs the picture.
func (r *Renderer) wholeInCSS(side int32, enlarge float32) int32 {
	for longer := side; longer <= min(side+16, int32(r.MaxSide)); longer++ {
		if r.isWholeInCSS(longer, enlarge) {
			return longer
		}
	}
	return side
}

func (r *Renderer) isWholeInCSS(side int32, enlarge float32) bool {
	css := float64(side) * float64(enlarge/r.PixelRatio)
	return math.Abs(css-math.Round(css)) < 0.002
}

// paneCSS is the side of a pane in CSS pixels, or a little less.
const paneCSS = 160

// PaneSide implements frame.PanePresenter. A side that is whole in CSS pixels too is placed exactly by every browser.
func (r *Renderer) PaneSide(enlarge float32) int32 {
	side := r.wholeInCSS(int32(paneCSS*r.PixelRatio/enlarge+0.5), enlarge)
	if !r.isWholeInCSS(side, enlarge) {
		return 0
	}
	return side
}

// CanShowPanes implements frame.PanePresenter.
func (*Renderer) CanShowPanes() bool { return canShowPanes() }

func address[T any](s []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(s)) }

// Render implements frame.Renderer.
func (r *Renderer) Render(f *frame.Frame) bool {
	if BeforeFrame != nil {
		BeforeFrame(f)
	}
	r.uploads = r.uploads[:0]
	for _, u := range f.Uploads {
		r.uploads = append(r.uploads, upload{table: u.Table, first: u.First, count: int32(len(u.Words)), words: uint32(uintptr(address(u.Words)))})
	}
	r.header = header{
		width: f.Width, height: f.Height, viewX: f.View.X0, viewY: f.View.Y0, enlarge: f.Enlarge,
		pages: f.Pages, capacity: f.Capacity,
		uploads: uint32(uintptr(address(r.uploads))), uploadCount: int32(len(r.uploads)),
		panes: uint32(uintptr(address(f.Panes))), paneCount: int32(len(f.Panes)),
	}
	if f.View.X1-f.View.X0 < f.Width { // the canvas is larger than the view, so a few more pixels do not show
		r.header.width, r.header.height = r.wholeInCSS(f.Width, f.Enlarge), r.wholeInCSS(f.Height, f.Enlarge)
	}
	if f.Pixelated {
		r.header.pixelated = 1
	}
	if f.PanesReady {
		r.header.panesReady = 1
	}
	switch {
	case len(f.Damage) == 0:
		r.header.repaints = repaintsNothing
	case f.Damage[0].Area() < f.View.Area():
		r.header.repaints = repaintsPart
	default:
		r.header.repaints = repaintsEverything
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

func (r *Renderer) uploadImage(u frame.ImageUpload) {
	from := u.From
	b, ok := u.Pixels.(Bitmap)
	if ok {
		uploadBitmap(b.BitmapID(), int32(from.Min.X), int32(from.Min.Y), int32(from.Dx()), int32(from.Dy()), u.Page, u.X, u.Y)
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

// Read implements frame.Renderer. It returns nil while the context is lost.
func (r *Renderer) Read(target int32) *image.RGBA {
	width, height := int(targetSide(target, false)), int(targetSide(target, true))
	if width == 0 || height == 0 {
		return nil
	}
	pixels := &image.RGBA{Pix: make([]byte, 4*width*height), Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	r.ReadInto(target, pixels)
	return pixels
}

// ReadInto implements frame.Renderer.
func (*Renderer) ReadInto(target int32, dst *image.RGBA) {
	r := dst.Rect
	readTarget(target, address(dst.Pix), int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy()))
}
