package material

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext/effect"
	"github.com/drowse-engine/drowse/shader"
	"github.com/drowse-engine/drowse/tween"
)

// The keys of the properties that tweens change.
type (
	paramsKey   struct{}
	fillKey     struct{}
	itemFillKey int
)

// Tween returns a step that moves the parameters of a node's shader to new values. If the node has another
// shader or none, it gets fn, and the parameters start from their zero value. Once the node
// has lost fn, the step does nothing.
//
// Numbers, vectors and colors are interpolated, and integers are rounded. Bools and images switch at the end.
func Tween[P any](node drowse.AnyNode, fn func(shader.Pixel, P) shader.Color, to P, d time.Duration) tween.Step {
	var last effect.Shading
	effect.Encode(&last, fn, to)
	target := targetOf(node)
	return tween.Property(node, paramsKey{}, d, func() func(float32) {
		var first, now effect.Shading
		from, _ := effect.MaterialParams(target, fn)
		effect.Encode(&first, fn, from)
		target.SetShading(&first)
		return func(fraction float32) {
			if _, ok := effect.MaterialParams(target, fn); !ok {
				return
			}
			effect.Lerp(&now, &first, &last, fraction)
			target.SetShading(&now)
		}
	})
}

// Flash returns a step that covers a node with a color at once, and then fades that out. It lies over the node's own fill.
func Flash(node drowse.AnyNode, color drowse.Color, d time.Duration) tween.Step {
	target := targetOf(node)
	fade := func(fraction float32) { target.SetFlash(color, 1-fraction) }
	return tween.Property(node, fillKey{}, d, func() func(float32) { return fade })
}

// FlashItem is [Flash] for item i of a batch. It does nothing while the batch has no such item.
func FlashItem(batch drowse.Batch, i int, color drowse.Color, d time.Duration) tween.Step {
	fade := func(fraction float32) {
		if i < batch.Len() {
			effect.ItemTarget(batch, i).SetFlash(color, 1-fraction)
		}
	}
	return tween.Property(batch, itemFillKey(i), d, func() func(float32) { return fade })
}
