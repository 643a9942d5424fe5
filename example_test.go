//go:build !js

package drowse_test

import (
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
)

// play runs a set-up without a browser. A game gives it to Run instead.
func play(setup func(*drowse.App) error) *drowsetest.Game {
	return drowsetest.Run(printer{}, drowse.Config{Size: geom.V(320, 180)}, setup, drowsetest.Options{})
}

type printer struct{ testing.TB }

func (printer) Helper()                           {}
func (printer) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

func ExampleRun() {
	drowse.Run(drowse.Config{Title: "Hello"}, func(app *drowse.App) error {
		img, err := app.LoadImage("gopher.png")
		if err != nil {
			return err
		}
		hero := app.NewLayer().NewSprite(img)
		app.OnUpdate(func(t drowse.Tick) {
			hero.Move(t.Input.Arrows().Scale(120 * t.Dt)) // no key, no change: the game sleeps
		})
		return nil
	})
}

func ExampleGroup() {
	play(func(app *drowse.App) error {
		ship := app.NewLayer().NewGroup()
		gun := ship.NewSprite(nil)
		gun.SetPos(geom.V(10, 0))

		ship.SetPos(geom.V(100, 100))
		ship.SetRotation(math.Pi / 2)
		fmt.Println(gun.ToWorld(geom.Vec{}).Round())
		return nil
	})
	// Output: {100 110}
}

func ExampleScene_Every() {
	g := play(func(app *drowse.App) error {
		// The game sleeps between the calls.
		app.Every(time.Minute, func() { fmt.Println(app.Now().Round(time.Second)) })
		return nil
	})
	g.Advance(150 * time.Second)
	// Output:
	// 1m0s
	// 2m0s
}

func ExampleScene_While() {
	g := play(func(app *drowse.App) error {
		door, open := app.NewLayer().NewSprite(nil), geom.V(0, -32)
		app.While("door", func(t drowse.Tick) bool {
			door.SetPos(door.Pos().Toward(open, 64*t.Dt))
			return door.Pos() != open
		})
		return nil
	})
	g.Advance(time.Second)
	fmt.Println("asleep:", g.Asleep())
	// Output: asleep: true
}

func ExampleApp_NewScene() {
	g := play(func(app *drowse.App) error {
		app.SetPaused(true)
		menu := app.NewScene()
		menu.SetModal(true)
		menu.OnUpdate(func(t drowse.Tick) {
			if t.Input.Pressed(drowse.KeyEscape) {
				menu.Close()
			}
		})
		menu.OnClose(func() { app.SetPaused(false) })
		return nil
	})
	g.Tap(drowse.KeyEscape)
	fmt.Println("paused:", g.App.Paused())
	// Output: paused: false
}

func ExampleCamera_Follow() {
	g := play(func(app *drowse.App) error {
		hero := app.NewLayer().NewSprite(nil)
		hero.SetPos(geom.V(500, 20))
		app.Camera().SetBounds(geom.XYWH(0, 0, 1000, 1000))
		app.Camera().Follow(hero.Node, 300*time.Millisecond)
		return nil
	})
	g.Settle()
	fmt.Println(g.App.Camera().View())
	// Output: {{340 0} {660 180}}
}

func ExampleBatch_Edit() {
	play(func(app *drowse.App) error {
		drops := app.NewLayer().NewBatch(app.NewImage(image.NewRGBA(image.Rect(0, 0, 2, 2))), 1000)
		drops.Edit(func(poses []drowse.Pose) {
			for i := range poses {
				poses[i].Pos = geom.V(i%100, i/100)
			}
		})
		fmt.Println(drops.Bounds())
		return nil
	})
	// Output: {{-1 -1} {100 10}}
}

func ExampleSheet_Animation() {
	play(func(app *drowse.App) error {
		sheet := app.NewImage(image.NewRGBA(image.Rect(0, 0, 96, 32))).Sheet(32, 32)
		walk := sheet.Animation(8, 0, 1, 2, 1)
		app.NewLayer().NewSprite(nil).Play(walk)
		fmt.Println(walk.Duration())
		return nil
	})
	// Output: 500ms
}

func ExampleNode_OnClick() {
	g := play(func(app *drowse.App) error {
		coin := app.NewLayer().NewSprite(app.NewImage(image.NewRGBA(image.Rect(0, 0, 16, 16))))
		coin.SetPos(geom.V(40, 40))
		coin.OnClick(coin.Remove)
		coin.OnRemove(func() { fmt.Println("collected") })
		return nil
	})
	g.Click(geom.V(42, 38))
	// Output: collected
}

func ExampleImage_SetMipmaps() {
	drowse.Run(drowse.Config{Filter: drowse.FilterNearest}, func(app *drowse.App) error {
		world, err := app.LoadImage("world.png")
		if err != nil {
			return err
		}
		world.SetMipmaps(true) // sharp when enlarged, and smooth when shrunk
		app.NewLayer().NewSprite(world)
		app.Camera().SetZoom(1.0 / 20)
		return nil
	})
}

func ExampleTexture_Stamp() {
	drowse.Run(drowse.Config{Size: geom.V(640, 360)}, func(app *drowse.App) error {
		splat, err := app.LoadImage("splat.png")
		if err != nil {
			return err
		}
		floor, err := app.NewTexture(640, 360)
		if err != nil {
			return err
		}
		layer := app.NewLayer()
		layer.NewSprite(floor.Image()).SetPos(geom.V(320, 180))
		brush := layer.NewSprite(splat)
		brush.SetVisible(false)
		for i := range 10 {
			brush.SetPos(geom.V(50+60*i, 180))
			floor.Stamp(brush)
		}
		return nil
	})
}
