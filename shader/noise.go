package shader

// Hash returns a random number, at least 0 and less than 1, for a cell of a grid. It uses only integers,
// so it is exactly the same in Go and on every GPU.
func Hash(x, y int) float32 {
	h := uint32(x)*0x9e3779b1 + 0x7f4a7c15
	h = (h ^ h>>15 + uint32(y)) * 0x85ebca6b
	h = (h ^ h>>13) * 0xc2b2ae35
	h = (h ^ h>>16) * 0x27d4eb2f
	return float32(h>>8) * (1.0 / (1 << 24))
}

// Noise returns smooth value noise, at least 0 and less than 1, whose features are about one unit wide.
func Noise(p Vec2) float32 {
	cell := p.Floor()
	x, y := int(cell.X), int(cell.Y)
	t := p.Sub(cell)
	t = t.Mul(t).Mul(V2(3, 3).Sub(t.Scale(2)))
	return Mix(Mix(Hash(x, y), Hash(x+1, y), t.X), Mix(Hash(x, y+1), Hash(x+1, y+1), t.X), t.Y)
}

// FractalNoise returns the weighted mean of 1 to 8 octaves of Noise, each twice as fine and half as strong
// as the last. It looks like clouds, and is also known as fBm.
func FractalNoise(p Vec2, octaves int) float32 {
	var sum, total float32
	weight := float32(1)
	for range min(max(octaves, 1), 8) {
		sum += weight * Noise(p)
		total += weight
		weight *= 0.5
		// The rotation keeps the octaves' grids from lining up.
		p = V2(1.6*p.X-1.2*p.Y+17.3, 1.2*p.X+1.6*p.Y+5.9)
	}
	return sum / total
}
