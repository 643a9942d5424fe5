package main

import (
	"math"
	"math/rand/v2"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

// addSky adds the backgrounds, each one repeating quad that scrolls at its own pace.
func (a *assets) addSky(s *drowse.Scene) {
	for _, depth := range []struct {
		img             *drowse.Image
		tint            drowse.Color
		parallax, scale float32
	}{
		{a.stars, drowse.White, 0.1, 1.2},
		{a.mist, 0x282562, 0.3, 0.9},
		{a.mist, 0x39337d, 0.55, 1.7},
	} {
		layer := s.NewLayer()
		layer.SetParallax(uniform(depth.parallax))
		sprite := place(layer, depth.img, geom.Vec{}, depth.scale)
		sprite.SetTint(depth.tint)
		sprite.SetRepeat(true, true)
	}
}

// nightfall is the ground's tint. Package light would darken it too, but with a pass over the whole screen in
// every frame. A tint is free, and the lights are then added to it.
const nightfall drowse.Color = 0x8c8cd0

// addGround adds the parts of the island that are flat and never change.
func (a *assets) addGround(layer drowse.Layer, island *rules.Island) {
	land := layer.NewGroup()
	land.SetTint(nightfall)
	random := rand.New(rand.NewPCG(1, 1))
	for _, m := range island.Meadows {
		if !m.Bridge.Empty() {
			addBridge(land, m.Bridge)
		}
	}
	for i := range island.Meadows {
		m := &island.Meadows[i]
		for x := m.Area.Min.X + 130; x < m.Area.Max.X-110; x += 110 + 70*random.Float32() {
			edge := m.Inland(geom.V(x, m.Area.Max.Y), 80)
			place(land, a.crag, edge.Add(geom.V(0, 150)), 0.9+0.7*random.Float32())
		}
		addLawn(land, m.Area, rules.Corner)
		a.addPlants(land, m, random)
	}
	place(land, a.springboard, island.Meadows[len(island.Meadows)-1].Exit, artScale)
}

func addLawn(parent drowse.Parent, area geom.Rect, corner float32) {
	south := area
	south.Min.Y = area.Max.Y - 2*corner
	shape.New(parent, shape.RoundedRect(south.Add(geom.V(0, 64)), corner).Fill(0x6a5088))
	shape.New(parent, shape.RoundedRect(south.Add(geom.V(0, 18)), corner).Fill(0x28626a))
	shape.New(parent, shape.RoundedRect(area, corner).Fill(grass).Stroke(0x58ab90, 9))
}

func addBridge(parent drowse.Parent, bridge geom.Rect) {
	for x := bridge.Min.X; x < bridge.Max.X; x += 32 {
		plank := geom.XYWH(x, bridge.Min.Y-6, 29, bridge.Size().Y+12)
		shape.New(parent, shape.RoundedRect(plank.Add(geom.V(0, 10)), 6).Fill(0x6b4a55))
		shape.New(parent, shape.RoundedRect(plank, 6).Fill(0xa87a62))
	}
}

func (a *assets) addPlants(parent drowse.Parent, m *rules.Meadow, random *rand.Rand) {
	somewhere := func(margin float32) geom.Vec {
		return m.Inland(m.Area.At(geom.V(random.Float32(), random.Float32())), margin+40*random.Float32())
	}
	size := m.Area.Size()
	for range 14 {
		patch := shape.New(parent, shape.Circle(60+80*random.Float32()).Fill(0x429286))
		patch.SetScale(geom.V(1, 0.55))
		patch.SetPos(somewhere(160))
	}
	plants := parent.NewBatch(nil, min(1500, int(size.X*size.Y/7000)))
	for i := range plants.Len() {
		plants.SetLook(i, drowse.Look{Image: a.plants[random.IntN(len(a.plants))], Scale: uniform(0.6), FlipX: i%2 == 0})
	}
	plants.Edit(func(poses []drowse.Pose) {
		for i := range poses {
			poses[i].Pos = somewhere(25)
		}
	})
}

// place adds a sprite at a position and a scale.
func place(parent drowse.Parent, img *drowse.Image, pos geom.Vec, scale float32) drowse.Sprite {
	sprite := parent.NewSprite(img)
	sprite.SetPos(pos)
	sprite.SetScale(uniform(scale))
	return sprite
}

func uniform(v float32) geom.Vec { return geom.V(v, v) }

// triangleWave goes from -1 to 1 and back once for each whole step of t, for a fraction of the
// cost of a sine.
func triangleWave(t float32) float32 {
	return float32(math.Abs(float64(t)-math.Floor(float64(t))-0.5))*4 - 1
}
