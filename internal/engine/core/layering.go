package core

// Layers returns the scene's layers from the bottom up, for reading.
func (s *Scene) Layers() []*StageLayer { return s.layers }

// CameraMask returns a bit for each camera that draws the layer. It is false if the stage has
// more cameras than bits, or two with one viewport, whose layers the planner takes for one run.
func (l *StageLayer) CameraMask() (cameras uint64, ok bool) {
	all := l.stage.cameras
	ok = len(all) <= 64
	for i, c := range all {
		if c.showing(l) {
			cameras |= 1 << i
		}
		for _, earlier := range all[:i] {
			ok = ok && earlier.box() != c.box()
		}
	}
	return cameras, ok
}
