package frame

import "github.com/drowse-engine/drowse/geom"

// Shader is a Go function that gives a pixel its color, with its translation. It serves as a material or as a filter.
type Shader struct {
	// Name is the Go function's, for messages.
	Name string
	// GLSL defines "vec4 $main()". Each of its global names starts with a dollar sign, which a renderer replaces
	// with a prefix, so that several shaders can share a program. glsl/shading.glsl lists what it may use.
	GLSL  string
	Reads Reads
	// Bind returns the Go function, with room of its own for the parameters.
	Bind func() Bound
}

// Bound is a shader as a renderer in Go runs it.
type Bound struct {
	// Load takes the parameters from some words of the table Params.
	Load func(params []uint32)
	Run  func(*Fragment) [4]float32
}

// Reads lists the inputs that a shader may use, apart from colors and its parameters.
type Reads uint8

// The inputs.
const (
	ReadsTime     Reads = 1 << iota
	ReadsPos            // Fragment.Pos
	ReadsUV             // Fragment.UV or Fragment.Size
	ReadsOriginal       // Input.Original
)

// Fragment is one pixel, as a renderer in Go gives it to a shader. Type shader.Pixel says what the fields mean.
type Fragment struct {
	UV, Pos, Size     geom.Vec
	Scale, Step, Time float32
	Input             Input
	Images            Images
}

// Input is the picture that a shader changes. All colors are premultiplied.
type Input interface {
	// Color returns the color at the pixel itself.
	Color() [4]float32
	// At returns the color some units away.
	At(offset geom.Vec) [4]float32
	// Neighbor returns the color a whole number of the input's pixels away, without interpolation.
	Neighbor(dx, dy int32) [4]float32
	// Original returns the color that a filter's first pass got. For a material it is Color.
	Original() [4]float32
}

// Images reads the images among a shader's parameters, by their entries. Entry 0 is empty and transparent.
type Images interface {
	Size(entry uint32) geom.Vec
	// At returns the color at a fraction of the size, through the image's filter. It clamps to the edges.
	At(entry uint32, uv geom.Vec) [4]float32
	// Pixel returns the color of one pixel. It clamps to the edges.
	Pixel(entry uint32, x, y int32) [4]float32
}

// ParamsHeader is the first texel of a block of the table Params. The shader's parameters follow it.
type ParamsHeader struct {
	Shader uint32 // an index of Frame.Shaders
	Clock  uint32 // the texel whose first word is the time in seconds, as a float32
	Owner  uint32 // of a material: the Container that has it, or 0 for a sprite's own
	Margin float32
}

// MaxParamWords is the most words that a shader's parameters may take.
const MaxParamWords = 4096
