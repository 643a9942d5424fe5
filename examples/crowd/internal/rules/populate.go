package rules

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
)

const firstFolk = 12

func (g *Game) populate(crowd int) {
	g.addMoon()
	for i := range g.Island.Meadows {
		g.furnish(&g.Island.Meadows[i], crowd == 0)
	}
	g.Center = g.Island.Start.Add(geom.V(-290, 30))
	if crowd == 0 {
		for i := range firstFolk {
			g.addFolk(g.within(g.Center, 50), Walking, i)
		}
	} else {
		first := &g.Island.Meadows[0]
		g.Center = first.Area.Center()
		for range crowd {
			p := first.Area.Grow(-80).At(geom.V(g.random.Float32(), g.random.Float32()))
			g.addFolk(first.Inland(p, 40), Walking, int(p.X/400)+3*int(p.Y/400))
		}
	}
	g.Lantern = g.Center
}

// furnish scatters a meadow's things. Helpful things are off the road, and obstacles are on it.
func (g *Game) furnish(m *Meadow, withCamps bool) {
	taken := []geom.Vec{g.Island.Start, g.Island.Start.Add(geom.V(-290, 0)), m.Exit, m.Area.At(geom.V(0, 0.5))}
	// spot picks, from a few tries in a band around the road, the one with the most room.
	spot := func(nearest, farthest float32) geom.Vec {
		var best geom.Vec
		var most float32
		for range 12 {
			off := geom.Lerp(nearest, farthest, g.random.Float32()) * float32(1-2*g.random.IntN(2))
			p := m.Inland(m.Area.At(geom.V(0.08+0.84*g.random.Float32(), 0.5+off)), 110)
			neighbor := slices.MinFunc(taken, func(a, b geom.Vec) int { return int(a.Dist(p) - b.Dist(p)) })
			if room := neighbor.Dist(p); room > most {
				best, most = p, room
			}
		}
		taken = append(taken, best)
		return best
	}

	if !m.Bridge.Empty() {
		m.gate = g.addSolid(m.Exit, geom.V(24, bridgeWidth+2*tileSize))
	}
	g.Stars = append(g.Stars, Star{Pos: spot(0.35, 0.45)})
	residents := m.residents
	if !withCamps { // they sleep indoors, so that even a preset crowd of one can win
		residents += m.camps * m.campers / m.houses
	}
	for range m.houses {
		g.Houses = append(g.Houses, House{Body: g.addSolid(spot(0.2, 0.38), geom.V(64, 36)), residents: residents})
	}
	for camp := range m.camps {
		if center := spot(0.05, 0.35); withCamps {
			for i := range m.campers {
				bed := center.Add(geom.Polar(2.4*float32(i), 17*sqrt(i))) // as seeds lie in a sunflower
				g.addFolk(m.Inland(bed, 40), Asleep, camp+2)
			}
		}
	}
	for range m.sheep {
		g.addSheep(spot(0, 0.16), geom.Rect{})
	}
	for range m.trees {
		g.Trees = append(g.Trees, Tree{Body: g.addSolid(spot(0.12, 0.5), geom.V(22, 14))})
	}
	for i := range m.rams {
		lane := m.Area.At(geom.V(float32(i+1)/float32(m.rams+1), 0.2+0.6*g.random.Float32()))
		g.addSheep(lane, geom.XYWH(lane.X-40, m.Area.Min.Y+90, 80, m.Area.Size().Y-180))
	}
	for range m.clouds {
		home := spot(0, 0.3)
		g.Clouds = append(g.Clouds, Cloud{Pos: home, Sand: 1, home: home, sky: m.Area})
	}
}

func (g *Game) addSolid(pos, size geom.Vec) physics.Body {
	return g.World.Add(physics.Def{Kind: physics.Solid, Pos: pos, Size: size, Tag: notFolk})
}
