package shaded

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/shape"
)

func shippedFilters(s *drowse.Scene) []filter.Filter {
	palette := filter.NewPalette(s, []drowse.Color{0xff3c00, 0x00c85a}, []drowse.Color{0xffff00, 0x8000ff})
	return []filter.Filter{
		filter.Blur{Radius: 3}, filter.Blur{Radius: 18}, filter.Bloom{Radius: 16, Threshold: 0.6}, filter.Glow{Color: 0xffff00, Radius: 9},
		filter.Outline{Color: 0xff00ff, Width: 2.5}, filter.DropShadow{Color: drowse.Black.WithAlpha(0.7), Offset: geom.V(4.3, 5), Blur: 4},
		filter.Hue(1).Then(filter.Contrast(1.2)), filter.PaletteSwap{Palette: palette, Row: 1}, filter.Pixelate{Size: 5},
		filter.Vignette{Amount: 1, Color: blue}, filter.Displacement{Distance: 3, Size: geom.V(12, 12)},
		filter.Displacement{Distance: 2, Map: s.NewImage(Blotches(15, 8)), Size: geom.V(45, 24)},
		filter.Dissolve{Amount: 0.4, Edge: 0.2, EdgeColor: 0xff8000}, filter.CRT{Bend: 5, Scanlines: 0.5, Fringe: 1},
		filter.Shader(Shift, geom.V(3, -2), filter.Anywhere),
	}
}

const blue = 0x0000ff

// cell adds a group with some blotches at one of 24 places.
func cell(parent drowse.Parent, i int) drowse.Group {
	group := parent.NewGroup()
	group.SetPos(geom.V(30+i%6*52, 30+i/6*58))
	group.NewSprite(parent.Scene().NewImage(Blotches(15, 16))).SetScale(geom.V(2, 2))
	return group
}

// filters has each filter on a group, then those that are materials too, and then filtered groups that blend.
func filters(app *drowse.App) error {
	layer, all := app.NewLayer(), shippedFilters(app.Scene)
	for i, f := range all {
		filter.Of(cell(layer, i)).Set(f)
	}
	next := len(all)
	add := func() drowse.Group {
		next++
		return cell(layer, next-1)
	}
	outlined := add()
	material.Set(outlined, filter.OutlineShader, filter.Outline{Color: 0xff00ff, Width: 1.5})
	material.SetMargin(outlined, 2)
	material.Set(add(), filter.ColorMatrixShader, filter.Sepia(1))
	material.Set(add(), filter.PaletteSwapShader, all[7].(filter.PaletteSwap))
	material.Set(add(), filter.DissolveShader, filter.Dissolve{Amount: 0.5, Edge: 0.2})
	for _, mode := range []drowse.Blend{drowse.BlendAdd, drowse.BlendMultiply, drowse.BlendOverlay} {
		group := add()
		filter.Of(group).Set(all[4], all[0])
		group.SetBlend(mode)
		group.SetAlpha(0.8)
	}
	return nil
}

// masks has masks of several kinds, on groups that are flat or filtered.
func masks(app *drowse.App) error {
	layer := app.NewLayer()
	for i := range 12 {
		group := cell(layer, i)
		var mask drowse.Node
		if i%3 == 0 {
			mask = shape.New(group, shape.Circle(12).Fill(drowse.White)).Node
		} else {
			mask = cell(layer, i).Node
			mask.Move(geom.V(7, 3))
		}
		if i%3 == 2 {
			filter.Of(mask).Set(filter.Blur{Radius: 8})
		}
		if i >= 6 {
			filter.Of(group).Set(filter.Glow{Color: 0xffff00, Radius: 6})
		}
		if i%2 == 0 {
			filter.Of(group).SetMask(mask)
		} else {
			filter.Of(group).SetInvertedMask(mask)
		}
	}
	flat := cell(layer, 12)
	cell(flat, 0).SetPos(geom.V(9, 9))
	flat.SetAlpha(0.5)
	filter.Flatten(flat, true)
	return nil
}

// cameras has each filter on a camera of its own, and one on their scene.
func cameras(app *drowse.App) error {
	cell(app.NewLayer(), 0).SetScale(geom.V(2, 1))
	app.Camera().SetPos(geom.V(1000, 0))
	for i, f := range shippedFilters(app.Scene) {
		camera := app.NewCamera(geom.XYWH(i%4*80, i/4*60, 76, 56))
		camera.SetPos(geom.V(40+i, 30))
		filter.OfCamera(camera).Set(f)
	}
	filter.OfScene(app.Scene).Set(filter.Saturation(0.9))
	return nil
}

type halfway struct{ filter.Transition }

func (h halfway) AddPasses(to *filter.Passes) { h.AddStage(to, 0.5) }

// transitions has three scenes that have stopped halfway through appearing.
func transitions(app *drowse.App) error {
	for i, how := range []filter.Transition{filter.Fade{}, filter.Wipe{Angle: 0.5, Softness: 60}, filter.Dissolve{Size: 12}} {
		s := app.NewScene()
		layer := s.NewLayer()
		for column := range 6 {
			cell(layer, 6*i+column).SetScale(geom.V(1.5, 1.5))
		}
		filter.OfScene(s).Set(halfway{how})
	}
	return nil
}
