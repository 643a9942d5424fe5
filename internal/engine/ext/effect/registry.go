package effect

import (
	"runtime"
	"unsafe"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// version is the newest format of a Translation. Libraries ship translations, so every format stays readable.
const version = 1

// Translation is shader.Translation.
type Translation struct {
	Version            int
	Name, Params, GLSL string
	Reads              frame.Reads
}

type registered struct {
	shader frame.Shader
	layout layout
	fault  string // why it cannot be used
}

// Only init functions write these maps, so parallel tests may read them.
var (
	byFunc   = map[*uintptr]*registered{}
	byShader = map[*frame.Shader]*registered{}
)

const translateAdvice = `run "drowse shaders" or "go generate" in its package`

// funcValue returns what a func value points to: the address of its code. A top-level function has only one.
func funcValue[In, P, Out any](fn func(In, P) Out) *uintptr {
	return *(**uintptr)(unsafe.Pointer(&fn))
}

// Register records a function's translation. Bind wraps the function for a renderer in Go.
func Register[In, P, Out any](fn func(In, P) Out, t Translation, bind func(*P) func(*frame.Fragment) [4]float32) {
	r := &registered{shader: frame.Shader{Name: t.Name, GLSL: t.GLSL, Reads: t.Reads}}
	r.shader.Bind = func() frame.Bound {
		params := new(P)
		return frame.Bound{Load: func(words []uint32) { r.layout.decode(unsafe.Pointer(params), words) }, Run: bind(params)}
	}
	byFunc[funcValue(fn)], byShader[&r.shader] = r, r
	if t.Version > version {
		r.fault = "was translated by a later version of drowse: update the engine"
		return
	}
	var params P
	r.layout = parseLayout(t.Params)
	if r.layout.size != unsafe.Sizeof(params) {
		r.fault = "has other parameters than when it was translated: " + translateAdvice
	}
}

func lookup(fn *uintptr) *registered {
	r := byFunc[fn]
	switch {
	case fn == nil:
		panic("drowse: the shader is nil")
	case r == nil:
		panic("drowse: shader " + runtime.FuncForPC(*fn).Name() +
			" has no translation: make it a top-level function with the comment //drowse:shader, and " + translateAdvice)
	case r.fault != "":
		panic("drowse: shader " + r.shader.Name + " " + r.fault)
	}
	return r
}

// ShaderOf returns a function's translation. It panics if there is none.
func ShaderOf[In, P, Out any](fn func(In, P) Out) *frame.Shader { return &lookup(funcValue(fn)).shader }

// SourceFiles returns the files of the registered functions, as the compiler named them.
func SourceFiles() (files []string) {
	for fn := range byFunc {
		file, _ := runtime.FuncForPC(*fn).FileLine(*fn)
		files = append(files, file)
	}
	return files
}
