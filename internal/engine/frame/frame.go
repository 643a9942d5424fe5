package frame

import (
	"image"
	"unsafe"
)

// Renderer turns frames into pixels. It keeps tables, atlas pages and targets from
// one frame to the next.
type Renderer interface {
	// Render carries out f. False means that all it kept is lost, and nothing was drawn.
	Render(f *Frame) bool
	// Read returns the pixels of a target other than the canvas.
	Read(target int32) *image.RGBA
	// ReadInto fills dst, whose rows have no gaps, from its part of such a target. If that is lost, it leaves dst as it is.
	ReadInto(target int32, dst *image.RGBA)
}

// PanePresenter is a Renderer that can show a frame as a few squares over the canvas, so that
// the host composites only those.
type PanePresenter interface {
	// PaneSide returns the side of a pane on a canvas that is enlarged so much, or 0 if none would be exact.
	PaneSide(enlarge float32) int32
	// CanShowPanes reports whether the frame that is being planned may have panes.
	CanShowPanes() bool
}

// Frame is all that a renderer has to do for one picture, in the order of its fields.
type Frame struct {
	Width, Height int32 // of the canvas
	// View is the part of the canvas that the user sees. While scrolling moves the canvas, the canvas is larger.
	View Box
	// Enlarge is how many device pixels wide a canvas pixel is; Pixelated keeps them square.
	Enlarge   float32
	Pixelated bool

	// Capacity is each table's size in words. A table that grows loses its content.
	Capacity [Tables]int32
	Uploads  []Upload
	// Pages is the atlas's depth. The pages that remain keep their content as it changes.
	Pages       int32
	Images      []ImageUpload
	Shaders     []*Shader // all that the game has used; the list only grows
	Projections []Projection
	Passes      []Pass
	Commands    []Command

	// Damage is the part of the view that the commands repaint, counted from its corner.
	Damage []Box

	// PanesReady tells a PanePresenter to stay ready for panes. The frame that sets it sends all tables, images and
	// targets again.
	PanesReady bool
	// Panes, if there are any, are the only squares of the canvas to be presented. They lie on a grid, and cover
	// the damage. A PanePresenter draws them apart from the canvas, so the commands also paint all of each square that has
	// not been a pane since the last frame that was presented whole.
	Panes []Box
}

// Table names an array of records that the renderer keeps.
type Table int32

// The tables.
const (
	Poses Table = iota
	Looks
	Entries
	Containers
	Motions
	Params
	Materials
	GroupMaterials
	Triangles
	Order
	Tables
)

// Upload replaces a range of a table.
type Upload struct {
	Table Table
	First int32 // in words
	Words []uint32
}

// Words views pointer-free records as the words that they consist of.
func Words[T any](records []T) []uint32 {
	return Cast[uint32](records)
}

// Cast views a pointer-free slice as one of another type.
func Cast[To, From any](from []From) []To {
	var a From
	var b To
	size := uintptr(len(from)) * unsafe.Sizeof(a)
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(from))), size/unsafe.Sizeof(b))
}

// ImageUpload copies a rectangle of pixels into the atlas.
type ImageUpload struct {
	Pixels     Pixels
	From       image.Rectangle
	Page, X, Y int32
}

// Canvas is the target that the user sees.
const Canvas = 0

// Op says what a command does.
type Op int32

// The operations.
const (
	// OpTarget creates Target with the size of Box, replacing any old one. An empty Box deletes it.
	OpTarget Op = iota
	// OpClear fills Box with Color.
	OpClear
	// OpDraw draws Count words of the order from First, clipped to Box. It uses
	// ProjectionCount projections from FirstProjection, all with the rotation of the first.
	OpDraw
	// OpBlit fills Box from the target Source, whose pixel (X, Y) goes to Box's corner.
	// The source wraps around.
	OpBlit
	// OpCapture copies Box of Target to (X, Y) of the atlas page Source.
	OpCapture
	// OpHalve copies Box of Target to the corner of the target Source, filtered to half its size, rounded down to at least 1.
	OpHalve
	// OpPass fills Box with the pass that has the index First.
	OpPass
)

// Command is one step of a frame.
type Command struct {
	Op                               Op
	Target                           int32
	Box                              Box
	Blend                            Blend
	Features                         Features
	Materials                        ShaderSet
	First, Count                     int32
	FirstProjection, ProjectionCount int32
	Source, X, Y                     int32
	Color                            Color
	// ForCanvas is 1 if nothing but the canvas keeps the result, so that a renderer which leaves out the canvas can skip it.
	ForCanvas int32
}

// Features lists what a draw may contain. The one shader is compiled without the
// rest, because a software rasterizer pays for branches that no pixel takes.
type Features uint32

// The features that a shader knows.
const (
	HasNearest Features = 1 << iota
	HasLinear
	HasShapes
	HasClip
	HasRepeat
	HasMotion
	HasAdd // additive records in a batch of normal ones
	HasRotatedCamera
	HasMipmaps
	HasFields    // distance fields
	HasCoverage  // edges are not snapped: a quad counts by how much of a pixel it covers. It goes with the blend mode Fill.
	HasMaterials // a shader or a fill
	HasTriangles
	// ShaderFeatures masks them; the scene keeps flags of its own in higher bits.
	ShaderFeatures Features = 1<<iota - 1
)
