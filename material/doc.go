// Package material changes how nodes are colored: with a shader, or with a solid fill for hit flashes.
//
//	material.Set(enemy, Dissolve, DissolveParams{Amount: 0.5})
//	tween.Start(app.Scene, material.Flash(enemy, drowse.White, 150*time.Millisecond))
//
// A shader is a Go function; see package shader. A fill needs none.
//
// Any node can have a material. A group, batch, label or layer passes its shader, its fill and its margin on to
// all that it holds, unless that has its own. A pixel gets its color from the shader, is then tinted, then filled,
// and then faded by the node's alpha.
//
// Sprites with different materials share a draw call. Setting equal values is no change, and allocates nothing.
package material
