//go:build !js

package law_test

import (
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/shaded"
	"github.com/drowse-engine/drowse/light"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/mesh"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

// maxOverdraw is the most pixels that a frame may repaint for each that its moving things cover.
const maxOverdraw = 3

// An arrangement shows an image at each place, and returns a function that moves all away from there.
type arrangement func(g *game, img *drowse.Image, places []geom.Vec) (move func(offset geom.Vec))

func moveEach(parent func() drowse.Parent, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
	var sprites []drowse.Sprite
	for _, at := range places {
		sprites = append(sprites, put(parent(), img, at))
	}
	return func(offset geom.Vec) {
		for i, sprite := range sprites {
			sprite.SetPos(places[i].Add(offset))
		}
	}
}

func moveEachIn(parent drowse.Parent, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
	return moveEach(func() drowse.Parent { return parent }, img, places)
}

var arrangements = map[string]arrangement{
	"on a layer": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		return moveEachIn(g.App.NewLayer(), img, places)
	},
	"sorted into a still crowd": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		layer := g.App.NewLayer()
		layer.SetSort(drowse.SortByY)
		for range 1000 {
			put(layer, img, g.pointIn(canvas))
		}
		return moveEachIn(layer, img, places)
	},
	"in a group that moves": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		group := g.App.NewLayer().NewGroup()
		moveEachIn(group, img, places)
		return group.SetPos
	},
	"in nested groups that move": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		groups := []drowse.Group{g.App.NewLayer().NewGroup()}
		moveEach(func() drowse.Parent {
			groups = append(groups, groups[g.IntN(len(groups))].NewGroup())
			return groups[g.IntN(len(groups))]
		}, img, places)
		return groups[0].SetPos
	},
	"scrolling behind a fixed picture": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		layer := g.App.NewLayer()
		moveEachIn(layer, img, places)
		put(g.fixedLayer(), g.square(64), canvas.Center()).SetScale(geom.V(20, 12))
		return func(offset geom.Vec) { g.App.Camera().SetPos(canvas.Center().Sub(offset)) }
	},
	"in a batch": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		batch := g.App.NewLayer().NewBatch(img, len(places))
		return func(offset geom.Vec) {
			batch.Edit(func(poses []drowse.Pose) {
				for i := range poses {
					poses[i].Pos = places[i].Add(offset)
				}
			})
		}
	},
	"upright under a rotated camera": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		camera, layer := g.App.Camera(), g.App.NewLayer()
		camera.SetRotation(g.Float32() * 6)
		var world []geom.Vec
		for _, at := range places {
			world = append(world, camera.ToWorld(at))
		}
		move := moveEachIn(layer, img, world)
		for _, node := range layer.Children() {
			node.SetRotation(camera.Rotation())
		}
		return move
	},
	"under a layer's material": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		layer := g.App.NewLayer()
		material.Set(layer, shaded.Outline, shaded.Ring{Width: 1})
		material.SetMargin(layer, 1)
		return moveEachIn(layer, img, places)
	},
	"as the triangles of one mesh": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		var vertices []mesh.Vertex
		for _, at := range places {
			corners, indexes := mesh.Grid(geom.Around(at, img.Size()), 1, 1)
			for _, i := range indexes {
				vertices = append(vertices, corners[i])
			}
		}
		m := mesh.New(g.App.NewLayer(), img, vertices, nil)
		return func(offset geom.Vec) {
			m.Edit(func(moved []mesh.Vertex) {
				for i, v := range vertices {
					moved[i].Pos = v.Pos.Add(offset)
				}
			})
		}
	},
	"with mipmaps": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		g.App.SetMipmaps(true)
		texture := g.newTexture(canvas.Size())
		put(g.App.NewLayer(), texture.Image(), canvas.Center())
		return moveEachIn(texture.NewLayer(), img, places)
	},
	"as stamps": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		texture, layer := g.newTexture(canvas.Size()), g.App.NewLayer()
		put(layer, texture.Image(), canvas.Center())
		brush := layer.NewSprite(img)
		brush.SetVisible(false)
		return func(offset geom.Vec) {
			for _, at := range places {
				brush.SetPos(at.Add(offset))
				texture.Stamp(brush)
			}
		}
	},
	"in a clip": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		clip := g.App.NewLayer().NewGroup()
		clip.SetClip(canvas.Grow(-8))
		return moveEachIn(clip, img, places)
	},
	"in a group that moves in a clip": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		clip := g.App.NewLayer().NewGroup()
		clip.SetClip(canvas.Grow(-8))
		group := clip.NewGroup()
		moveEachIn(group, img, places)
		return group.SetPos
	},
	"in a render texture": func(g *game, img *drowse.Image, places []geom.Vec) func(geom.Vec) {
		texture := g.newTexture(canvas.Size())
		put(g.App.NewLayer(), texture.Image(), canvas.Center())
		return moveEachIn(texture.NewLayer(), img, places)
	},
}

// covered returns how many pixels of the canvas lie in squares around the places.
func covered(places []geom.Vec, side int) (pixels int) {
	width := int(canvas.Max.X)
	taken := make([]bool, width*int(canvas.Max.Y))
	for _, at := range places {
		r := geom.Around(at, geom.V(side, side)).Intersect(canvas)
		for y := int(r.Min.Y); y < int(r.Max.Y); y++ {
			for i := y*width + int(r.Min.X); i < y*width+int(r.Max.X); i++ {
				if !taken[i] {
					taken[i] = true
					pixels++
				}
			}
		}
	}
	return pixels
}

func (g *game) scatter(n int) (places []geom.Vec) {
	for range n {
		places = append(places, g.pointIn(canvas.Grow(-40)))
	}
	return places
}

// pixelsAFrame returns what a frame repaints while things move by a pixel along each axis.
func (g *game) pixelsAFrame(move func(geom.Vec)) int {
	const frames = 4
	work := g.play(func(frame int) { move(geom.V(sway(frame), sway(frame))) }, 2, frames)
	if work.Frames != frames {
		g.t.Fatalf("%d of %d moves were drawn", work.Frames, frames)
	}
	return work.Pixels / frames
}

func TestScatteredMoversRepaintLittleMoreThanTheyCover(t *testing.T) {
	eachCase(t, arrangements, func(t *testing.T, seed uint64, arrange arrangement) {
		for i, least := range []int{10, 40, 71} {
			g := newGame(t, 3*seed+uint64(i))
			side, places := 16+2*g.IntN(17), g.scatter(least+g.IntN(30))
			if got, area := g.pixelsAFrame(arrange(g, g.square(side), places)), covered(places, side); got > maxOverdraw*area {
				t.Errorf("%d movers of side %d cover %d pixels, and repaint %d", len(places), side, area, got)
			}
		}
	})
}

func TestAClipBoundsWhatItsContentRepaints(t *testing.T) {
	eachCase(t, map[string]int{"a few": 10, "many": 500}, func(t *testing.T, seed uint64, n int) {
		g := newGame(t, seed)
		clip, window := g.App.NewLayer().NewGroup(), geom.Around(g.pointIn(canvas.Grow(-100)), geom.V(120, 80))
		clip.SetClip(window)
		content, img := clip.NewGroup(), g.square(32)
		put(content, img, window.Center()).SetScale(geom.V(30, 30))
		moveItems := moveEachIn(content, img, append(g.scatter(n), window.Center()))
		for name, move := range map[string]func(geom.Vec){"the content": content.SetPos, "each item": moveItems} {
			if got := g.pixelsAFrame(move); got > maxOverdraw*120*80 {
				t.Errorf("moving %s in a clip of 120x80 repaints %d pixels", name, got)
			}
		}
	})
}

// A sweep returns a function that makes the scene n large, and returns what a frame then repaints.
type sweep func(g *game) (pixelsAt func(n int) int)

func movers(g *game) func(int) int {
	layer, img, places := g.App.NewLayer(), g.square(24), g.scatter(largestSweep)
	return func(n int) int {
		layer.Clear()
		return g.pixelsAFrame(moveEachIn(layer, img, places[:n]))
	}
}

var sweeps = map[string]sweep{
	"movers": movers,
	"children of a group": func(g *game) func(int) int {
		group, img, places := g.App.NewLayer().NewGroup(), g.square(16), g.scatter(largestSweep)
		return func(n int) int {
			group.Clear()
			moveEachIn(group, img, places[:n])
			return g.pixelsAFrame(group.SetPos)
		}
	},
	"movers under bloom": func(g *game) func(int) int {
		filter.OfCamera(g.App.Camera()).Set(filter.Bloom{Radius: 16})
		return movers(g)
	},
	"movers in the dark": func(g *game) func(int) int {
		pixelsAt := movers(g)
		light.New(g.App.NewLayer(), 0x404040)
		return pixelsAt
	},
	"letters of a label": func(g *game) func(int) int {
		label := text.New(g.App.NewLayer(), "", text.Style{Outline: 1, Wrap: 1000})
		return func(n int) int {
			label.SetText(strings.Repeat("x", n))
			g.Step()
			return g.pixelsAFrame(func(offset geom.Vec) { label.SetPos(canvas.Center().Add(offset)) })
		}
	},
	"icons of a HUD": func(g *game) func(int) int {
		img, places := g.square(16), g.scatter(largestSweep)
		tilegrid.New(g.App.Scene, drowse.Sheet{g.square(64)}, 30, make([]int, 30*20))
		hud := g.fixedLayer().NewGroup()
		return func(n int) int {
			hud.Clear()
			moveEachIn(hud, img, places[:n])
			return g.pixelsAFrame(func(offset geom.Vec) { g.App.Camera().SetPos(geom.V(900, 600).Add(offset)) })
		}
	},
}

const largestSweep = 600

// A threshold past which the engine gives up shows as a jump.
func TestPixelsRiseSmoothlyWithSize(t *testing.T) {
	eachCase(t, sweeps, func(t *testing.T, seed uint64, s sweep) {
		pixelsAt := s(newGame(t, seed))
		size := 1
		pixelsAt(size) // the canvas may have to begin sliding
		pixels := pixelsAt(size)
		for next := size + 1; next <= largestSweep; next += 1 + next/4 {
			got := pixelsAt(next)
			if got*size > 2*pixels*next {
				t.Errorf("%d repaint %d pixels, and %d repaint %d", size, pixels, next, got)
			}
			size, pixels = next, got
		}
	})
}

// Each box of a frame runs the filters again, so there must be few.
func TestScatteredMoversUnderAFilterTakeFewDrawCalls(t *testing.T) {
	eachCase(t, map[string]int{"some": 20, "more": 60, "many": 120}, func(t *testing.T, seed uint64, n int) {
		g := newGame(t, seed)
		filter.OfCamera(g.App.Camera()).Set(filter.Bloom{Radius: 16})
		move := moveEachIn(g.App.NewLayer(), g.square(8), g.scatter(n))
		work := g.play(func(frame int) { move(geom.V(sway(frame), 0)) }, 2, 1)
		if work.DrawCalls > 50*6 {
			t.Errorf("%d movers cost %+v", n, work)
		}
	})
}
