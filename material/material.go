package material

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext/effect"
	"github.com/drowse-engine/drowse/shader"
)

// maxMargin is the side of the largest image that a shader can read all of.
const maxMargin = 2048

// The functions take the node's type as a parameter, since putting a node into an interface would allocate.
func targetOf[N drowse.AnyNode](node N) effect.Target { return effect.NodeTarget(node.AsNode()) }

// Set gives a node a shader, or new parameters for it. The parameters are copied.
func Set[N drowse.AnyNode, P any](node N, fn func(shader.Pixel, P) shader.Color, params P) {
	effect.SetMaterial(targetOf(node), fn, params)
}

// Params returns the parameters of a node's own shader. If that is not fn, it returns the zero value and false.
func Params[N drowse.AnyNode, P any](node N, fn func(shader.Pixel, P) shader.Color) (params P, ok bool) {
	return effect.MaterialParams(targetOf(node), fn)
}

// Clear takes a node's own shader away. Its fill and its margin stay.
func Clear[N drowse.AnyNode](node N) { targetOf(node).ClearShading() }

// SetMargin lets the shaders of a node, and of all that it holds, paint outside their images, as an outline does.
// It counts in an image's own pixels, from 0 to 2048. Tile layers and repeating sprites have no margin.
func SetMargin[N drowse.AnyNode](node N, pixels float32) {
	if !(pixels >= 0 && pixels <= maxMargin) {
		panic("drowse: a material's margin must be from 0 to 2048 pixels")
	}
	targetOf(node).SetMargin(pixels)
}

// Fill covers a node with a color and keeps its outline. At an amount of 1 the node is solid, and 0 ends the fill.
// It applies on top of the node's shader and tint.
func Fill[N drowse.AnyNode](node N, color drowse.Color, amount float32) {
	targetOf(node).SetFill(color, amount)
}

// SetItem is [Set] for item i of a batch. An item loses its shader and its fill when Resize drops it.
func SetItem[P any](batch drowse.Batch, i int, fn func(shader.Pixel, P) shader.Color, params P) {
	effect.SetMaterial(effect.ItemTarget(batch, i), fn, params)
}

// ClearItem is [Clear] for item i of a batch.
func ClearItem(batch drowse.Batch, i int) { effect.ItemTarget(batch, i).ClearShading() }

// FillItem is [Fill] for item i of a batch.
func FillItem(batch drowse.Batch, i int, color drowse.Color, amount float32) {
	effect.ItemTarget(batch, i).SetFill(color, amount)
}
