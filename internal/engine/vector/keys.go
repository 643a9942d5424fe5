package vector

import "math"

// SortKey returns a number that sorts as the depth does. Both zeros have one key, and NaN has the lowest.
func SortKey(depth float32) uint32 {
	if depth != depth { //nolint:gocritic,staticcheck // math.IsNaN would convert it first
		return 0
	}
	key := math.Float32bits(depth + 0) // adding zero turns -0 into 0
	return key ^ (uint32(int32(key)>>31) | 1<<31)
}

func sortKeysPlain(keys, bands []uint32, depths []float32, low, bandsPerUnit float32, last uint32) {
	keys, bands = keys[:len(depths)], bands[:len(depths)]
	for i, depth := range depths {
		keys[i] = SortKey(depth)
		switch band := float32((depth - low) * bandsPerUnit); {
		case band >= float32(last):
			bands[i] = last
		case band > 0:
			bands[i] = uint32(int32(band))
		default:
			bands[i] = 0
		}
	}
}

func heightsPlain(ys *[64]float32, poses *Chunk, addresses *[64]uint32) bool {
	first := addresses[0] &^ 63
	for i := range ys {
		if addresses[i] != first+uint32(i) {
			return false
		}
		ys[i] = poses[i].Pos.Y
	}
	return true
}
