package rules

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
)

// MaxCrowd is the largest Options.Crowd.
const MaxCrowd = 200_000

// Corner is the radius of a meadow's corners.
const Corner = 260

const (
	bridgeWidth = 460
	tileSize    = 20
)

// Island is a row of meadows in the sky, from west to east.
type Island struct {
	Meadows []Meadow
	Bounds  geom.Rect
	// Start is where the moon fell.
	Start geom.Vec
}

// Meadow is one stage of the route.
type Meadow struct {
	// Tip says what is new in this meadow.
	Name, Tip string
	Area      geom.Rect
	// Need is the number of awake folk that it takes to get the moon out.
	Need int
	// Exit is the gate before the Bridge or, in the last meadow, the springboard.
	Exit   geom.Vec
	Bridge geom.Rect

	gate                       physics.Body
	camps, campers             int
	houses, residents          int
	trees, sheep, rams, clouds int
}

func newIsland(crowd int) Island {
	meadows := []Meadow{
		{Name: "Dozy Dell", Tip: "The folk follow your lantern.\nEvery star they reach earns a card",
			Area: geom.XYWH(0, 0, 1400, 950), Need: 100,
			camps: 5, campers: 14, houses: 2, residents: 35, trees: 6},
		{Name: "Woolly Way", Tip: "Sheep are heavy to shift,\nand rams bowl folk over",
			Area: geom.XYWH(1600, -200, 1700, 1200), Need: 300,
			camps: 5, campers: 26, houses: 3, residents: 80, trees: 7, sheep: 12, rams: 1},
		{Name: "Yawning Moor", Tip: "Clouds send folk to sleep.\nHeave to blow them away!",
			Area: geom.XYWH(3500, -50, 1900, 1350), Need: 800,
			camps: 5, campers: 50, houses: 3, residents: 160, trees: 9, sheep: 5, clouds: 4},
		{Name: "Ram Run", Tip: "Wait for a ram to pass,\nthen heave across its lane",
			Area: geom.XYWH(5600, -400, 2100, 1550), Need: 1600,
			camps: 5, campers: 70, houses: 4, residents: 200, trees: 10, sheep: 9, rams: 4, clouds: 1},
		{Name: "Pillow Point", Tip: "One last push:\nroll the moon onto the pillow!",
			Area: geom.XYWH(7900, -150, 2400, 1700), Need: 2700,
			camps: 5, campers: 80, houses: 4, residents: 280, trees: 14, sheep: 10, rams: 2, clouds: 5},
	}
	scale := max(1, sqrt(crowd)/58) // room for everyone in the first meadow
	island := Island{Meadows: meadows}
	for i := range meadows {
		m := &meadows[i]
		m.Area = geom.Rect{Min: m.Area.Min.Scale(scale), Max: m.Area.Max.Scale(scale)}
		island.Bounds = island.Bounds.Union(m.Area)
	}
	for i := range meadows[1:] {
		west, east := meadows[i].Area, meadows[i+1].Area
		y := (max(west.Min.Y, east.Min.Y) + min(west.Max.Y, east.Max.Y)) / 2
		meadows[i].Exit = geom.V(west.Max.X, y)
		meadows[i].Bridge = geom.XYWH(west.Max.X-60, y-bridgeWidth/2, east.Min.X-west.Max.X+120, bridgeWidth)
	}
	last := &meadows[len(meadows)-1]
	last.Exit = last.Area.At(geom.V(0.87, 0.5))
	island.Start = meadows[0].Area.At(geom.V(0.36, 0.5))
	return island
}

// Progress returns how far along the moon's route a point is, from 0 to 1.
func (is *Island) Progress(p geom.Vec) float32 {
	end := is.Meadows[len(is.Meadows)-1].Exit
	return geom.Clamp((p.X-is.Start.X)/(end.X-is.Start.X), 0, 1)
}

// Inland returns the nearest point to p that is at least margin inside the meadow.
func (m *Meadow) Inland(p geom.Vec, margin float32) geom.Vec {
	return m.Area.Grow(-Corner).Clamp(p).Toward(p, Corner-margin)
}

// tiles makes the sky solid, so that nobody falls off.
func (is *Island) tiles() physics.Tiles {
	size := is.Bounds.Size()
	return physics.Tiles{
		Pos: is.Bounds.Min, Size: geom.V(tileSize, tileSize),
		Cols: int(size.X/tileSize) + 1, Rows: int(size.Y/tileSize) + 1,
		At: func(col, row int) physics.Tile {
			p := is.Bounds.Min.Add(geom.V(2*col+1, 2*row+1).Scale(tileSize / 2))
			for i := range is.Meadows {
				m := &is.Meadows[i]
				if m.Bridge.Grow(-tileSize/2).Contains(p) || m.Area.Contains(p) && m.Inland(p, tileSize) == p {
					return physics.OpenTile
				}
			}
			return physics.SolidTile
		},
	}
}

// meadowAt returns the number of the meadow that p is in, or is nearest to. A bridge belongs to the
// meadow that it leaves.
func (is *Island) meadowAt(p geom.Vec) int {
	i := 0
	for i+1 < len(is.Meadows) && p.X >= is.Meadows[i+1].Area.Min.X {
		i++
	}
	return i
}

// waypoint returns the point to head for on a walk to a goal, which may be over a bridge.
func (is *Island) waypoint(from, goal geom.Vec, goalMeadow int) geom.Vec {
	switch here := is.meadowAt(from); {
	case here < goalMeadow:
		return across(is.Meadows[here].Bridge, from, 1)
	case here > goalMeadow:
		return across(is.Meadows[here-1].Bridge, from, -1)
	}
	return goal
}

func across(bridge geom.Rect, from geom.Vec, east float32) geom.Vec {
	entry := bridge.Grow(-40).Clamp(from)
	return geom.V(entry.X+60*east, entry.Y)
}
