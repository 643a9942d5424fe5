//go:build !js

package drowsetest_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
)

// exampleT stands in for the *testing.T of a test.
type exampleT struct{ testing.TB }

func (exampleT) Helper() {}

func Example() {
	var t exampleT
	var hero drowse.Sprite
	g := drowsetest.Run(t, drowse.Config{}, func(app *drowse.App) error {
		hero = app.NewLayer().NewSprite(nil)
		app.OnUpdate(func(t drowse.Tick) { hero.Move(t.Input.Arrows().Scale(120 * t.Dt)) })
		return nil
	}, drowsetest.Options{})

	g.Hold(drowse.KeyRight, time.Second)
	g.AssertAsleep()
	fmt.Println(hero.Pos().Round())
	// Output: {120 0}
}

func ExampleGame_Count() {
	var t exampleT
	g := drowsetest.Run(t, drowse.Config{}, func(app *drowse.App) error {
		app.Every(time.Minute, func() { app.Send("clock", "tick") })
		return nil
	}, drowsetest.Options{})
	g.Settle()

	work := g.Count(func() { g.Advance(time.Hour + time.Second) })
	fmt.Println(work.Ticks, "ticks,", work.Frames, "frames,", len(g.Received("clock")), "messages")
	// Output: 60 ticks, 0 frames, 60 messages
}
