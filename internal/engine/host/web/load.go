//go:build js

package web

import (
	"image"
	"io/fs"
	"runtime"
	"syscall/js"
	"unsafe"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// rejection is a JavaScript error.
type rejection struct {
	message string
	missing bool
}

func (r rejection) Error() string { return r.message }

func (r rejection) Is(target error) bool { return r.missing && target == fs.ErrNotExist }

// Await blocks until a promise settles. It must not be called inside a tick.
func Await(promise js.Value) (value js.Value, err error) {
	done := make(chan struct{})
	settled := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		if len(args) > 1 {
			err = rejection{args[0].String(), args[1].Bool()}
		}
		close(done)
		return nil
	})
	defer settled.Release()
	page().Call("settle", promise, settled)
	<-done
	return value, err
}

func awaitFile(name string, promise js.Value) (js.Value, error) {
	value, err := Await(promise)
	if err != nil {
		return value, &fs.PathError{Op: "load", Path: name, Err: err}
	}
	return value, nil
}

func (*host) ReadFile(path string) ([]byte, error) {
	array, err := awaitFile(path, page().Get("assets").Call("bytes", path))
	if err != nil {
		return nil, err
	}
	return toGo(array), nil
}

func (*host) ReadImage(path string) (frame.Pixels, error) {
	return awaitBitmap(path, page().Get("assets").Call("image", path))
}

func (*host) DecodeImage(name string, data []byte) (frame.Pixels, error) {
	return awaitBitmap(name, page().Get("assets").Call("decode", toJS(data)))
}

func awaitBitmap(name string, promise js.Value) (frame.Pixels, error) {
	value, err := awaitFile(name, promise)
	if err != nil {
		return nil, err
	}
	return Bitmap(value), nil
}

//go:wasmimport drowse readBitmap
func readBitmap(id, x, y, width, height int32, dst unsafe.Pointer, stride int32)

//go:wasmimport drowse closeBitmap
func closeBitmap(id int32)

// bitmap is pixels that stay in the browser, which uploads them without a trip through Go.
type bitmap struct {
	id   int32
	size image.Point
}

// Bitmap takes over an ImageBitmap, an ImageData or a canvas. It must not change afterwards.
func Bitmap(source js.Value) frame.Pixels {
	b := &bitmap{
		id:   int32(page().Get("assets").Call("keep", source).Int()),
		size: image.Pt(source.Get("width").Int(), source.Get("height").Int()),
	}
	runtime.AddCleanup(b, func(id int32) { closeBitmap(id) }, b.id)
	return b
}

// BitmapID implements webgl.Bitmap.
func (b *bitmap) BitmapID() int32 { return b.id }

func (b *bitmap) Size() image.Point { return b.size }

func (b *bitmap) Read(dst *image.RGBA) {
	if r := dst.Rect; !r.Empty() {
		readBitmap(b.id, int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy()), unsafe.Pointer(&dst.Pix[0]), int32(dst.Stride))
		runtime.KeepAlive(b)
	}
}

func (b *bitmap) Close() { closeBitmap(b.id) }
