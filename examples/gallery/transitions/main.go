// Transitions fades, wipes and dissolves from one scene to another, and opens a menu over a blurred game.
package main

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tween"
	"github.com/drowse-engine/drowse/ui"
)

var config = drowse.Config{Title: "Transitions", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

var transitions = []struct {
	name string
	how  filter.Transition
}{
	{"Fade", filter.Fade{}},
	{"Wipe", filter.Wipe{Angle: 0.4, Softness: 60}},
	{"Dissolve", filter.Dissolve{Size: 120, Edge: 0.05, EdgeColor: 0xffcb57}},
}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("landscape.png", "dormouse.png", "meadow.png", "tree.png", "mouse.png")
	if err != nil {
		return err
	}
	shown, hidden := newNight(app, images[0], images[1]), newDay(app, images[2], images[3], images[4])
	hidden.SetVisible(false)

	const d = 1500 * time.Millisecond
	var playing *tween.Tween
	hud := app.NewScene()
	bar := hud.NewLayer()
	for i, t := range transitions {
		newButton(bar, t.name, geom.V(125+130*i, 330), func() {
			if playing.Active() {
				return
			}
			playing = tween.Start(app.Scene, filter.Switch(shown, hidden, t.how, d))
			shown, hidden = hidden, shown
		})
	}
	newButton(bar, "Menu", geom.V(515, 330), func() {
		if !playing.Active() {
			openMenu(shown, hud)
		}
	})
	return nil
}

// openMenu fades a menu in, in place of the buttons, while the game goes out of focus.
func openMenu(game, hud *drowse.Scene) {
	const d, radius = time.Second / 3, 18
	blur := func(radius float32) { filter.OfScene(game).Set(filter.Blur{Radius: radius}) }

	menu := game.App().NewScene()
	menu.SetModal(true)
	menu.SetVisible(false)
	card := menu.NewLayer()
	shape.New(card, shape.RoundedRect(geom.XYWH(200, 80, 240, 160), 18).Fill(0x35315e).Stroke(0xb9aef0, 2))
	text.New(card, "Paused", text.Style{Size: 36, Bold: true, Color: 0xfff4dc}).SetPos(geom.V(320, 130))

	var playing *tween.Tween
	play := func(steps ...tween.Step) {
		playing.Stop()
		playing = tween.Start(menu, steps...)
	}
	fade := filter.Fade{}
	play(tween.Parallel(filter.Show(menu, fade, d), filter.Hide(hud, fade, d), tween.Value(0, radius, d, blur)))
	newButton(card, "Resume", geom.V(320, 195), func() {
		play(tween.Parallel(filter.Hide(menu, fade, d), filter.Show(hud, fade, d), tween.Value(radius, 0, d, blur)), tween.Call(menu.Close))
	})
}

func newButton(parent drowse.Parent, name string, at geom.Vec, activate func()) {
	theme := ui.DefaultTheme()
	theme.Accent, theme.AccentText = 0xfff4dc, 0x1f1d3d
	ui.NewButton(parent, name, activate, ui.ButtonOptions{Size: geom.V(118, 40), Theme: &theme}).SetPos(at)
}

func newNight(app *drowse.App, landscape, dormouse *drowse.Image) *drowse.Scene {
	scene := app.NewScene()
	layer := scene.NewLayer()
	layer.NewSprite(landscape).SetPos(geom.V(320, 180))
	layer.NewSprite(dormouse).SetPos(geom.V(90, 252))
	return scene
}

func newDay(app *drowse.App, grass, trees, mouse *drowse.Image) *drowse.Scene {
	scene := app.NewScene()
	scene.NewLayer().NewSprite(grass).SetRepeat(true, true)
	wood, kinds, random := scene.NewLayer(), trees.Sheet(72, 96), rand.New(rand.NewPCG(1, 2))
	wood.SetSort(drowse.SortByY)
	for i := range 44 { // around a clearing
		at := geom.Polar(2*math.Pi*float32(i)/44, 130+70*random.Float32())
		wood.NewSprite(kinds[random.IntN(len(kinds))]).SetPos(geom.V(320+1.8*at.X, 160+at.Y))
	}
	wood.NewSprite(mouse.Sheet(48, 48)[0]).SetPos(geom.V(320, 170))
	return scene
}
