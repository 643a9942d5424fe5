package physics

import "math"

// probe finds the sides that the body touches, the solid that it stands on, and its clearance.
func (g *glide) probe() {
	m, up, pos := g.m, g.up(), toVec(g.m.pos)
	room, ground := float64(lookAhead), int32(none)
	var pinned Sides
	var cradle cradle
	for i := range g.colliders {
		c := &g.colliders[i]
		p, margin := pos.sub(c.center), g.skin
		gap, _ := g.form.gap(&c.form, p)
		if c.support != nil {
			margin = slop
		} else {
			room = min(room, gap)
		}
		if gap > margin || c.ignored {
			continue
		}
		_, normal := g.form.contact(&c.form, p, g.skin)
		if pressed, _ := g.form.gap(&c.form, p.sub(normal.scale(4*g.skin))); pressed > gap-g.skin || pressed > -g.skin && c.support == nil {
			continue // they touch only at their corners
		}
		if c.oneWay && (gap < -2*g.skin || !facesUp(normal) || m.vel[1] < 0 && toVec(m.vel).dot(normal) > idleSpeed) {
			continue
		}
		sides := g.sides(normal)
		m.touch |= sides
		g.recordCollider(m, c)
		if c.falling {
			continue
		}
		// A slanted wall does not stop a push, but turns it.
		if square := normal.x == 0 || normal.y == 0; g.isFloor(normal) || square && c.support == nil {
			pinned |= sides
		}
		cradle.add(normal, up)
		if normal.dot(up) <= 0 {
			continue
		}
		below := c.slot
		if c.support != nil {
			below = c.support.ground
			c.support.touch |= g.sides(normal.scale(-1))
		} else if normal == up {
			g.moves[m.slot].onFlatFloor = true
		}
		if below >= 0 && (ground == none || g.slots[below].kinematic) {
			ground = below
		}
	}
	if cradle.holds() {
		pinned |= g.down
	}
	if pinned&g.down != 0 && ground != none && (m.ground == none || g.slots[ground].kinematic) {
		m.ground = ground
	}
	m.clearance = float32(room - float64(4*g.skin))
	m.pinned |= pinned
	m.touch |= pinned
}

// cradle finds out whether surfaces that are too steep to stand on hold a body between them.
type cradle struct {
	has  [2]bool    // by side
	lift [2]float64 // the most upward push that it gives for each unit of sideways push
}

func (c *cradle) add(normal, up vec) {
	sideways, k := up.cross(normal), 0
	if sideways > 0 {
		k = 1
	}
	if lift := normal.dot(up) / math.Abs(sideways); sideways != 0 && (!c.has[k] || lift > c.lift[k]) {
		c.has[k], c.lift[k] = true, lift
	}
}

func (c *cradle) holds() bool { return c.has[0] && c.has[1] && c.lift[0]+c.lift[1] > 0.01 }
