// Masks shows groups through a soft spot, around holes and inside letters, and fades one as a whole.
// Point at the wood, bite the cheese, drag the letters, and click the pair that fades.
package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tween"
)

var config = drowse.Config{Title: "Masks", Size: geom.V(640, 360), Background: 0x35315e, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("meadow.png", "tree.png", "mouse.png", "glow.png", "landscape.png", "dormouse.png")
	if err != nil {
		return err
	}
	trees, mouse := images[1].Sheet(72, 96), images[2].Sheet(48, 48)[0]
	layer := app.NewLayer()
	newCard := func(x, y float32, caption string) drowse.Group {
		text.New(layer, caption, text.Style{Size: 15, Color: 0xfff4dc}).SetPos(geom.V(x, y+86))
		card, area := layer.NewGroup(), geom.XYWH(-154, -74, 308, 148)
		card.SetPos(geom.V(x, y))
		card.SetClip(area)
		shape.New(card, shape.Rect(area).Fill(0x121026))
		return card
	}
	spotlight(newCard(162, 82, "a soft mask that moves"), images[0], trees, mouse, images[3])
	cheese(newCard(478, 82, "an inverted mask"), images[5])
	letters(newCard(162, 259, "a label as a mask"), images[4])
	fades(newCard(478, 259, "faded without and with Flatten"), trees, images[5])
	return nil
}

func put(in drowse.Group, img *drowse.Image, x, y float32) drowse.Sprite {
	sprite := in.NewSprite(img)
	sprite.SetPos(geom.V(x, y))
	return sprite
}

// spotlight shows a wood as much as a round gradient is opaque.
func spotlight(card drowse.Group, grass *drowse.Image, trees drowse.Sheet, mouse, glow *drowse.Image) {
	wood := card.NewGroup()
	wood.NewSprite(grass).SetRepeat(true, true)
	for i := range 7 {
		put(wood, trees[i%len(trees)], float32(48*i-144), float32(i%2*24-40))
	}
	put(wood, mouse, 0, 26)

	glow.SetFilter(drowse.FilterLinear)
	spot := card.NewSprite(glow)
	spot.SetScale(geom.V(2.6, 2))
	filter.Of(wood).SetMask(spot)
	card.Scene().OnUpdate(func(t drowse.Tick) {
		if at := card.FromScreen(t.Input.Pointer().Screen); card.Clip().Contains(at) {
			spot.SetPos(at)
		}
	})
}

// cheese has a group as its mask, so each circle that joins the group is one more hole.
func cheese(card drowse.Group, dormouse *drowse.Image) {
	put(card, dormouse, 74, -2)
	wedge, holes := card.NewGroup(), card.NewGroup()
	left, back, tip := geom.V(-125, 0), geom.V(-70, -52), geom.V(110, 14)
	shape.New(wedge, shape.Polygon(left, back, tip, geom.V(110, 64), geom.V(-125, 58)).Fill(0xffcb57))
	shape.New(wedge, shape.Polygon(left, back, tip).Fill(0xffe49a))
	filter.Of(wedge).SetInvertedMask(holes)

	bite := func(at geom.Vec, radius float32) { shape.New(holes, shape.Circle(radius).At(at)) }
	for _, hole := range [][3]float32{{-125, 30, 12}, {-82, 26, 15}, {-42, 58, 13}, {-20, 24, 9}, {20, 42, 11}, {70, 32, 13}, {108, 60, 14}} {
		bite(geom.V(hole[0], hole[1]), hole[2])
	}
	card.OnPointer(func(e drowse.PointerEvent) {
		if e.Gesture == drowse.GesturePress {
			bite(card.FromScreen(e.Screen), 16)
		}
	})
}

// letters shows a landscape only inside a word. The landscape moves, and the word stays.
func letters(card drowse.Group, landscape *drowse.Image) {
	word := card.NewGroup()
	view := word.NewGroup()
	picture := put(view, landscape, 0, -30)
	picture.SetRepeat(true, false)
	filter.Of(view).SetMask(text.New(word, "DUSK", text.Style{Size: 100, Bold: true, Outline: 3}))
	// A mask applies after its target's filters, so the outline belongs to a group around both.
	filter.Of(word).Set(filter.Outline{Color: 0xfff4dc, Width: 2})
	card.OnDrag(func(delta geom.Vec) { picture.Move(geom.V(delta.X, 0)) })
}

// fades has the same group twice. The parts of the plain one show through each other.
func fades(card drowse.Group, trees drowse.Sheet, dormouse *drowse.Image) {
	const alpha, d = 0.6, time.Second / 2
	for i, flat := range []bool{false, true} {
		group := card.NewGroup()
		group.SetPos(geom.V(150*i-75, 0))
		put(group, trees[0], -24, -8)
		put(group, trees[1], 22, -8)
		put(group, dormouse, 4, 12)
		group.SetAlpha(alpha)
		filter.Flatten(group, flat)
		card.OnClick(func() {
			tween.Start(card.Scene(), tween.Alpha(group, 1, d), tween.Alpha(group, 0, 2*d), tween.Alpha(group, alpha, d))
		})
	}
}
