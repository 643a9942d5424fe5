package core

// NewCover adds a fixed layer above the others that only this camera draws.
func (c *Camera) NewCover() *Layer {
	l := c.stage.newLayer()
	l.SetView(l.parallax, true)
	c.stage.cameras[0].SetShows(l, false)
	c.SetShows(l, true)
	return l
}
