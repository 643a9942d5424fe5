package tilemap

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
)

const degree = math.Pi / 180

// addObjects adds tile and text objects in the order in which Tiled draws them. An object's Z is the
// distance from its position to its bottom edge, so that SortByY sorts it by that edge.
func (l *Layer) addObjects() {
	m := l.owner
	for _, o := range l.Data.DrawOrder() {
		var node drowse.Node
		switch {
		case o.Kind == tiled.TileObject:
			node = l.addTileObject(o)
		case o.Kind == tiled.TextObject && m.options.Text != nil:
			box := l.NewGroup()
			box.SetPos(m.Data.ToWorld(o.Pos))
			box.SetRotation(o.Rotation * degree)
			box.SetZ(o.Size.Y)
			node = box.Node
			l.whenShown(node, func() { m.options.Text(box, o) })
		default:
			continue
		}
		node.SetVisible(o.Visible)
		node.SetAlpha(o.Opacity)
		m.nodes[o] = node
	}
}

func (l *Layer) addTileObject(o *tiled.Object) drowse.Node {
	m, sprite := l.owner, l.NewSprite(nil)
	// The declared size places the sprite until the real one is known.
	var placed tiled.Placement
	place := func(p tiled.Placement) {
		sprite.Move(p.Center.Sub(placed.Center))
		sprite.SetRotation(sprite.Rotation() + (p.Rotation-placed.Rotation)*degree)
		sprite.SetScale(abs(p.Scale))
		sprite.SetFlip(p.Scale.X < 0, p.Scale.Y < 0)
		sprite.SetZ(p.Size.Y * abs(p.Scale).Y / 2)
		placed = p
	}
	if t, ok := m.Data.Tile(o.GID); ok {
		if r, ok := t.Source(sizeUnknown); ok {
			place(o.Place(r.Size(), r.Size()))
		}
	}
	l.whenShown(sprite.Node, func() {
		m.whenLoaded(m.sourcesOf(nil, o.GID), func() {
			if picture := m.picture(o.GID.Plain()); picture != nil && sprite.Alive() {
				if p := o.Place(m.sizes(o.GID.Plain(), picture)); p != placed {
					place(p)
				}
				sprite.SetImage(picture.Image)
			}
		})
	})
	return sprite.Node
}

func (l *Layer) addImage() {
	if l.Data.Image == nil {
		return
	}
	m, sprite := l.owner, l.NewSprite(nil)
	sprite.SetOrigin(geom.Vec{})
	sprite.SetRepeat(l.Data.RepeatX, l.Data.RepeatY)
	l.whenShown(sprite.Node, func() {
		src := m.source(l.Data.Image)
		m.whenLoaded([]*source{src}, func() {
			if sprite.Alive() {
				sprite.SetImage(src.image)
			}
		})
	})
}

func abs(v geom.Vec) geom.Vec { return geom.V(math.Abs(float64(v.X)), math.Abs(float64(v.Y))) }
