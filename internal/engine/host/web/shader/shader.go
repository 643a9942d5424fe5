//go:build js

// Package shader gives the WebGL renderer a game's own shaders.
package shader

import (
	"unsafe"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

//go:wasmimport drowse/shader setPasses
func setPasses(passes unsafe.Pointer)

// sent is how many of a frame's shaders the script has. It keeps them through a lost context.
var sent int

func init() { web.BeforeFrame(send) }

func send(f *frame.Frame) {
	for _, s := range f.Shaders[sent:] {
		web.Part("shader").Call("add", s.Name, s.GLSL, int(s.Reads))
	}
	sent = len(f.Shaders)
	if len(f.Passes) > 0 {
		setPasses(unsafe.Pointer(&f.Passes[0]))
	}
}
