package engine

// Layers returns the scene's layers from the bottom up, for reading.
func (s *Scene) Layers() []*Layer { return s.layers }

// Audience returns a bit for each camera that draws the layer, and false if the stage
// has more cameras than bits.
func (l *Layer) Audience() (cameras uint64, ok bool) {
	for i, c := range l.stage.cameras {
		if c.showing(l) {
			cameras |= 1 << i
		}
	}
	return cameras, len(l.stage.cameras) <= 64
}
