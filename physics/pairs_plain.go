//go:build !(goexperiment.simd && wasm && go1.27 && !go1.28)

package physics

// pushSmall resolves each small body against the rest of its own cell and the next, and then against the three below.
func (w *World) pushSmall() {
	g, c, awake := &w.grid, &w.grid.columns, w.awake
	order, start, keys, stride := g.order, g.start, g.keys, g.stride
	c.reset(len(order))
	xs, ys, halfXs, halfYs := c.x, c.y[:len(c.x)], c.halfX[:len(c.x)], c.halfY[:len(c.x)]
	for k, at := range order {
		key := int(keys[at])
		from, to, below, end := k+1, int(start[key+2]), int(start[key+stride-1]), int(start[key+stride+2])
		if end > c.filled {
			c.fill(awake, order, end)
		}
		if end > len(order) || max(to-from, end-below) > maxNeighbors {
			w.pushRun(k, from, to)
			w.pushRun(k, below, end)
			continue
		}
		x, y, halfX, halfY := xs[k], ys[k], halfXs[k], halfYs[k]
		for range 2 {
			for j := from; j < to; j++ {
				if overlapping(halfX+halfXs[j], halfY+halfYs[j], xs[j]-x, ys[j]-y) {
					a, b := &awake[at], &awake[order[j]]
					w.collide(a, b)
					x, y, xs[j], ys[j] = a.pos[0], a.pos[1], b.pos[0], b.pos[1]
				}
			}
			from, to = below, end
		}
	}
}
