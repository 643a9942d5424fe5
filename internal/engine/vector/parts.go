package vector

import "github.com/drowse-engine/drowse/internal/engine/frame"

func spreadPlain(records, items []frame.Pose, tints []frame.Color, parts int) {
	tints = tints[:len(records)]
	at := 0
	for i := range items {
		item := &items[i]
		for range parts {
			r := &records[at]
			r.Pos, r.Rotation, r.Tint = item.Pos, item.Rotation, tints[at].Times(item.Tint)
			at++
		}
	}
}
