//go:build goexperiment.simd && wasm && go1.27 && !go1.28

package vector

import "github.com/drowse-engine/drowse/internal/engine/frame"

// Spread copies each item's pose to that many records, and multiplies its tint by theirs.
func Spread(records, items []frame.Pose, tints []frame.Color, parts int) {
	tints = tints[:len(records)]
	at := 0
	for i := range items {
		pose, tint := load(&items[i]), items[i].Tint
		for range parts {
			store(&records[at], pose.SetElem(3, uint32(tints[at].Times(tint))))
			at++
		}
	}
}
