package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/mesh"
	"github.com/drowse-engine/drowse/shape"
)

// lights is what the lantern, the moon and the stars shed on the ground, and the lantern and clouds in the air.
type lights struct {
	glow           *drowse.Image
	rules          *rules.Game
	ground         drowse.Layer
	starGlows      []drowse.Sprite
	pool, moonGlow drowse.Sprite
	rim, reach     shape.Shape
	lantern        drowse.Sprite
	clouds         []cloud
}

type cloud struct {
	drowse.Sprite
	shade shape.Shape
}

func newLights(ground, air drowse.Layer, a *assets, r *rules.Game) *lights {
	shine := func(pos geom.Vec, strength float32) drowse.Sprite {
		sprite := place(ground, a.pool, pos, 1.6)
		sprite.SetBlend(drowse.BlendAdd)
		sprite.SetAlpha(strength)
		return sprite
	}
	l := &lights{
		rules: r, glow: a.glow, ground: ground, pool: shine(r.Lantern, 1), moonGlow: shine(r.Island.Start, 0.5),
		rim: shape.New(ground, shape.Figure{}), reach: shape.New(air, shape.Figure{}),
	}
	for _, star := range r.Stars {
		l.starGlows = append(l.starGlows, shine(star.Pos, 0.7))
	}
	for range r.Clouds {
		shade := shape.New(ground, shape.Circle(rules.CloudRadius).Fill(drowse.Color(0x8a62d8).WithAlpha(0.4)))
		l.clouds = append(l.clouds, cloud{place(air, a.cloud, geom.Vec{}, artScale), shade})
	}
	l.lantern = air.NewSprite(a.icons[rules.Lantern])
	return l
}

func (l *lights) show(zoom float32) {
	r := l.rules
	light := r.Light()
	l.pool.SetPos(r.Lantern)
	l.pool.SetScale(uniform(light / 38))
	l.rim.SetPos(r.Lantern)
	l.rim.SetFigure(shape.Circle(light).Stroke(gold.WithAlpha(0.3), 2/zoom))
	l.rim.SetVisible(!r.Moon.Lit)
	l.lantern.SetPos(r.Lantern)
	l.lantern.SetScale(uniform(0.22 / zoom))
	l.lantern.SetRotation(0.12 * triangleWave(0.8*r.Now))

	moon, ring := r.Moon.Body.DrawPos(), cream.WithAlpha(0.18)
	if r.Moon.Lit {
		ring = cream.WithAlpha(0.7)
	}
	l.moonGlow.SetPos(moon)
	l.moonGlow.SetScale(uniform(r.Moon.Radius / 18))
	l.reach.SetPos(moon)
	l.reach.SetFigure(shape.Circle(r.Moon.Reach()).Stroke(ring, 2.5/zoom))
	l.reach.SetVisible(!r.Won())

	for i, star := range r.Stars {
		l.starGlows[i].SetVisible(!star.Found)
	}
	for i, c := range r.Clouds {
		shown := l.clouds[i]
		shown.SetPos(c.Pos.Add(geom.V(0, -105+6*triangleWave(0.3*r.Now+0.2*float32(i)))))
		shown.SetAlpha(geom.Clamp(0.9+4*c.Sand, 0.3, 0.95))
		shown.shade.SetPos(c.Pos)
		shown.shade.SetVisible(c.Sand > 0)
	}
}

// trailMoon gives the rising moon a comet's tail.
func (l *lights) trailMoon(middle drowse.AnyNode) {
	across := l.glow.Sub(64, 0, 1, 128) // a slice through the glow has soft edges
	trail := mesh.NewTrail(l.ground, middle, 700*time.Millisecond, mesh.RopeStyle{
		Image: across, Width: 3.5 * l.rules.Moon.Radius,
		Colors: []drowse.Color{gold, coral}, Alphas: []float32{1, 0}, Scales: []float32{1, 0.3},
	})
	trail.SetBlend(drowse.BlendAdd)
}
