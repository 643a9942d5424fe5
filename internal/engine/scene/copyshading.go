package scene

// stoppedClock is a time for copies of shaders that never advances.
type stoppedClock struct {
	Time
	seconds float32
}

// clock returns a time that stays at ShaderTime.
func (c *Copier) clock() Time {
	if n := len(c.clocks); n == 0 || c.clocks[n-1].seconds != c.ShaderTime {
		time := c.store.Shaders().NewTime()
		time.Set(c.ShaderTime)
		c.clocks = append(c.clocks, stoppedClock{time, c.ShaderTime})
	}
	return c.clocks[len(c.clocks)-1].Time
}

// freeClocks is called once all copies have been removed.
func (c *Copier) freeClocks() {
	for _, clock := range c.clocks {
		clock.Free()
	}
	c.clocks = c.clocks[:0]
}

// freezeImages replaces the images among a shader's parameters with still ones.
func (c *Copier) freezeImages(shading *Shading) {
	kept := shading.images[:0]
	for _, param := range shading.images {
		param.image = c.still(param.image, 0)
		if param.image != nil {
			kept = append(kept, param)
		}
	}
	shading.images = kept
}

func (c *Copier) copyMaterial(to, from uint32) {
	if c.store.materials != nil {
		c.store.materials.copy(c, to, from)
	}
}

func (t *Materials) copy(c *Copier, to, from uint32) {
	original := t.at(from)
	if original == nil {
		return
	}
	m := t.store.ensureMaterial(to, c.clock())
	t.spare.Copy(&original.shading)
	c.freezeImages(&t.spare)
	m.SetShading(&t.spare)
	m.setVeil(&m.fill, original.fill)
	m.setVeil(&m.flash, original.flash)
	m.SetMargin(original.margin)
}
