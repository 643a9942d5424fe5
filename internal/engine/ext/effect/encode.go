package effect

import (
	"math"
	"unsafe"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// Image is shader.Image. A game's value has the source, and the value that a shader gets has the entry.
type Image struct {
	Source *drowse.Image
	Entry  uint32
}

// Encode sets dst to a shader with its parameters. It allocates only to grow dst, and panics if fn has no translation.
func Encode[In, P, Out any](dst *Shading, fn func(In, P) Out, params P) {
	r := lookup(funcValue(fn))
	dst.Reset(&r.shader)
	r.layout.encode(dst, unsafe.Pointer(&params))
}

// Decode returns the parameters that Encode was given. It returns false if s has another shader than fn.
func Decode[In, P, Out any](s *Shading, fn func(In, P) Out) (params P, ok bool) {
	r := lookup(funcValue(fn))
	if s.Shader() != &r.shader {
		return params, false
	}
	r.layout.decode(unsafe.Pointer(&params), s.Words())
	for i, w := range r.layout.words {
		if w.kind == kindImage {
			*(*Image)(unsafe.Add(unsafe.Pointer(&params), w.offset)) = Image{Source: (*drowse.Image)(s.inner.Image(i))}
		}
	}
	return params, true
}

// Lerp sets dst to a mix of two encodings of one shader. Floats and colors are interpolated, integers are rounded,
// and bools and images switch when t reaches 1. Dst must be neither of the two.
func Lerp(dst, from, to *Shading, t float32) {
	if t >= 1 {
		dst.inner.Copy(&to.inner)
	} else {
		dst.inner.Copy(&from.inner)
	}
	words := dst.Words()
	for i, w := range byShader[from.Shader()].layout.words {
		a, b := from.Words()[i], to.Words()[i]
		if a == b {
			continue
		}
		switch w.kind {
		case kindBool, kindImage:
		case kindFloat:
			words[i] = math.Float32bits(geom.Lerp(math.Float32frombits(a), math.Float32frombits(b), t))
		case kindColor:
			words[i] = uint32(drowse.Color(a).Lerp(drowse.Color(b), t))
		case kindUint8, kindUint16, kindUint32:
			words[i] = lerpWhole(float64(a), float64(b), t)
		default:
			words[i] = lerpWhole(float64(int32(a)), float64(int32(b)), t)
		}
	}
}

// lerpWhole does not overshoot, since an integer may be an index.
func lerpWhole(a, b float64, t float32) uint32 {
	return uint32(int64(math.Round(a + (b-a)*float64(geom.Clamp(t, 0, 1)))))
}

func (l *layout) encode(dst *Shading, params unsafe.Pointer) {
	for _, w := range l.words {
		switch at := unsafe.Add(params, w.offset); w.kind {
		case kindPad:
			dst.AddWord(0)
		case kindImage:
			dst.AddImage((*Image)(at).Source)
		case kindInt:
			dst.AddWord(uint32(geom.Clamp(*(*int)(at), math.MinInt32, math.MaxInt32)))
		case kindBool, kindUint8:
			dst.AddWord(uint32(*(*uint8)(at)))
		case kindInt8:
			dst.AddWord(uint32(*(*int8)(at)))
		case kindUint16:
			dst.AddWord(uint32(*(*uint16)(at)))
		case kindInt16:
			dst.AddWord(uint32(*(*int16)(at)))
		default:
			dst.AddWord(*(*uint32)(at))
		}
	}
}

func (l *layout) decode(params unsafe.Pointer, words []uint32) {
	for i, w := range l.words {
		switch at := unsafe.Add(params, w.offset); w.kind {
		case kindPad:
		case kindImage:
			(*Image)(at).Entry = words[i]
		case kindInt:
			*(*int)(at) = int(int32(words[i]))
		case kindBool, kindInt8, kindUint8:
			*(*uint8)(at) = uint8(words[i])
		case kindInt16, kindUint16:
			*(*uint16)(at) = uint16(words[i])
		default:
			*(*uint32)(at) = words[i]
		}
	}
}
