package scene

import (
	"image"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// fieldSpan is the sampler of a distance field: the texels over which its values go from 0 to 1.
type fieldSpan float32

// NewFieldImage returns a disposable image that is drawn from a distance field.
func NewFieldImage(name string, pixels *image.RGBA, span float32) *Image {
	img := NewImage(name, frame.Memory{Image: pixels}, true)
	img.bitmap.sampler, img.bitmap.Disposable = fieldSpan(span), true
	return img
}

func (fieldSpan) features() frame.Features { return frame.HasFields }

func (span fieldSpan) describe(_ *imageTable, _ *frame.Frame, _ *Image, _ int, entry *frame.Entry) {
	entry.SetField(float32(span))
}
