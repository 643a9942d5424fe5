package light

import (
	"cmp"
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/lights"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/material"
)

// Config is the shape of a light. No field may be negative.
type Config struct {
	// Radius is how far the light reaches. The default is 100.
	Radius float32
	// Intensity is the brightness at the center. Above 1, more of the light is at full brightness. The default is 1.
	Intensity float32
	// Falloff is how soon the light fades: it is (1 - (distance/Radius)²) to this power. The default is 2.
	Falloff float32
	// Cone is the angle that the light spans, in radians, around its node's x axis. Zero shines all around.
	Cone float32
	// Softness is the fraction of a cone over which its edges fade, up to 1. The default is 0.4.
	Softness float32
	// Depth is how far the light reaches into a box or a tile, so that the faces of walls are lit. The default is 32.
	Depth float32
	// NoShadows makes the light shine through everything.
	NoShadows bool
}

// withDefaults also checks the fields.
func (c Config) withDefaults() Config {
	for _, field := range [...]float32{c.Radius, c.Intensity, c.Falloff, c.Cone, c.Softness, c.Depth} {
		if !(field >= 0 && field <= math.MaxFloat32) {
			panic("drowse: the numbers in a light.Config must be finite, and not negative")
		}
	}
	c.Radius, c.Intensity, c.Falloff = cmp.Or(c.Radius, 100), cmp.Or(c.Intensity, 1), cmp.Or(c.Falloff, 2)
	c.Cone, c.Softness, c.Depth = min(cmp.Or(c.Cone, 2*math.Pi), 2*math.Pi), min(cmp.Or(c.Softness, 0.4), 1), cmp.Or(c.Depth, 32)
	return c
}

// Light is a node that shines. Its tint is its color and its alpha its strength, rotating it aims its cone, and
// scaling it changes its reach. So tweens can do all of that.
type Light struct {
	drowse.Node

	lighting *Lighting
	group    drowse.Group
	config   Config
	expose   func()
	mount    mount

	// As of the last update:
	fresh  bool
	matrix frame.Matrix
	lit    entry[*Light]
	wedges []wedge
}

// wedge is the quad that paints a range of a light's directions. Its group has the material, in the shaders' units.
type wedge struct {
	group drowse.Group
	quad  drowse.Sprite
}

// NewLight adds a light at (0, 0).
func (l *Lighting) NewLight(color drowse.Color, config Config) *Light {
	config.withDefaults()
	group := l.group.NewGroup()
	light := &Light{Node: group.Node, lighting: l, group: group, config: config}
	light.lit.item, light.expose = light, light.update
	light.SetTint(color)
	light.watch()
	light.OnRemove(func() {
		l.lit.remove(&light.lit)
		light.mount.remove()
	})
	return light
}

// Config returns the light's shape, as it was given.
func (l *Light) Config() Config { return l.config }

// SetConfig changes the light's shape.
func (l *Light) SetConfig(config Config) {
	if config != l.config {
		config.withDefaults()
		lights.Repaint(l.group, l.reach()) // its wedges are as wide until the next update
		l.config = config
		l.watch()
	}
}

// Follow ties the light to a node of the same scene. The light's position and rotation then count from the
// node's. It is hidden while the node is, and removed with it. Nil ends that.
func (l *Light) Follow(node drowse.AnyNode) { l.mount.follow(l.lighting, l.Node, node) }

// reach returns the rectangle that the light may paint, in its own coordinates.
func (l *Light) reach() geom.Rect {
	c := l.config.withDefaults()
	half := bearingOfAngle(c.Cone / 2)
	r := boundsBetween(-half, half)
	return geom.Rect{Min: r.Min.Scale(c.Radius), Max: r.Max.Scale(c.Radius)}
}

func (l *Light) watch() {
	ext.OnExpose(l.Node, l.reach(), l.expose)
	l.invalidate()
}

// invalidate has the light updated before it is next seen.
func (l *Light) invalidate() {
	l.fresh = false
	l.lighting.lit.remove(&l.lit)
	lights.Repaint(l.group, l.reach())
}

// update is called just before any of the light is repainted.
func (l *Light) update() {
	matrix := lights.Matrix(l.Node)
	if l.fresh && matrix == l.matrix {
		return
	}
	l.fresh, l.matrix = true, matrix
	c, h := l.config.withDefaults(), &l.lighting.horizon
	half := bearingOfAngle(c.Cone / 2)
	h.reset(-half, half)
	if !c.NoShadows {
		area := matrix.Bounds(l.reach())
		l.lighting.lit.put(&l.lit, area)
		l.lighting.block(matrix.Times(frame.Compose(geom.Vec{}, 0, geom.V(c.Radius, c.Radius))), area)
	}
	l.paint(c, h.sectors)
}

// paint gives the light as many wedges as its sectors need.
func (l *Light) paint(c Config, sectors []sector) {
	shape := beam{Intensity: c.Intensity, Falloff: c.Falloff, Edge: allAround}
	if c.Cone < 2*math.Pi {
		shape.Edge, shape.Core = geom.Polar(c.Cone/2, 1).X, geom.Polar(c.Cone/2*(1-c.Softness), 1).X
	}
	count := 0
	for ; len(sectors) > 1; count++ {
		n := min(len(sectors)-1, wedgeSectors)
		group := l.wedge(count, c.Radius, boundsBetween(sectors[0].from, sectors[n].from))
		if n == 1 && count == 0 && sectors[0].walls == (walls{}) {
			material.Set(group, shine, shape)
		} else {
			material.Set(group, shineAround, shadowsOf(shape, c.Depth/c.Radius, sectors[:n+1]))
		}
		sectors = sectors[n:]
	}
	for _, spare := range l.wedges[count:] {
		spare.group.SetVisible(false)
		material.Clear(spare.group)
	}
}

// wedge places the i-th wedge over some bounds, which are in radii, and returns its group.
func (l *Light) wedge(i int, radius float32, bounds geom.Rect) drowse.Group {
	if i == len(l.wedges) {
		group := l.group.NewGroup()
		l.wedges = append(l.wedges, wedge{group, group.NewSprite(l.lighting.canvas)})
		l.wedges[i].quad.SetOrigin(geom.Vec{})
	}
	w := l.wedges[i]
	w.group.SetVisible(true)
	w.group.SetScale(geom.V(radius, radius).Scale(1.0 / canvasSide))
	w.quad.SetPos(bounds.Min.Scale(canvasSide))
	w.quad.SetScale(bounds.Size())
	return w.group
}
