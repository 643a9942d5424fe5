//go:build drowse_desktop && !js

package opengl

/*
#include <stdint.h>
#ifdef _WIN32
#define GL_CALL __stdcall
#else
#define GL_CALL
#endif
static void putWords(void *texSubImage2D, unsigned target, int x, int y, int width, int height, unsigned format, unsigned type, const uint32_t *words) {
	((void (GL_CALL *)(unsigned, int, int, int, int, int, unsigned, unsigned, const void *))texSubImage2D)(target, 0, x, y, width, height, format, type, words);
}
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// putWords is glTexSubImage2D for a table. Records may share their allocation with Go pointers, for which
// cgo refuses the binding's untyped pointer. A typed one needs neither a check nor a copy.
func putWords(texSubImage2D unsafe.Pointer, x, y, width, height int32, format uint32, words []uint32) {
	C.putWords(texSubImage2D, gl.TEXTURE_2D, C.int(x), C.int(y), C.int(width), C.int(height), C.uint(format), gl.UNSIGNED_INT, (*C.uint32_t)(&words[0]))
}
