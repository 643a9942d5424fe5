package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
)

// lights is the lantern and the moon's glow on the ground, and the lantern and clouds in the air.
type lights struct {
	rules          *rules.Game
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
	glow := func(pos geom.Vec, tint drowse.Color) drowse.Sprite {
		sprite := place(ground, a.glow, pos, 1.6)
		sprite.SetBlend(drowse.BlendAdd)
		sprite.SetTint(tint)
		return sprite
	}
	l := &lights{
		rules: r, pool: glow(r.Lantern, 0x783c08), moonGlow: glow(r.Island.Start, 0x3a2c10),
		rim: shape.New(ground, shape.Figure{}), reach: shape.New(air, shape.Figure{}),
	}
	for range r.Clouds {
		shade := shape.New(ground, shape.Circle(rules.CloudRadius).Fill(drowse.Color(0x4a2a8a).WithAlpha(0.45)))
		l.clouds = append(l.clouds, cloud{place(air, a.cloud, geom.Vec{}, artScale), shade})
	}
	l.lantern = air.NewSprite(a.icons[rules.Lantern])
	return l
}

func (l *lights) show(zoom float32) {
	r := l.rules
	light := r.Light()
	l.pool.SetPos(r.Lantern)
	l.pool.SetScale(uniform(light / 48))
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
	l.moonGlow.SetScale(uniform(r.Moon.Radius / 22))
	l.reach.SetPos(moon)
	l.reach.SetFigure(shape.Circle(r.Moon.Reach()).Stroke(ring, 2.5/zoom))
	l.reach.SetVisible(!r.Won())

	for i, c := range r.Clouds {
		shown := l.clouds[i]
		shown.SetPos(c.Pos.Add(geom.V(0, -105+6*triangleWave(0.3*r.Now+0.2*float32(i)))))
		shown.SetAlpha(geom.Clamp(0.9+4*c.Sand, 0.3, 0.95))
		shown.shade.SetPos(c.Pos)
		shown.shade.SetVisible(c.Sand > 0)
	}
}
