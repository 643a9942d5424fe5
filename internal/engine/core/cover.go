package core

// NewOverlayLayer adds a fixed layer above the others that only this camera draws.
func (c *Camera) NewOverlayLayer() *StageLayer {
	l := c.stage.newLayer()
	l.SetScrolling(l.parallax, true)
	c.stage.cameras[0].SetShows(l, false)
	c.SetShows(l, true)
	return l
}
