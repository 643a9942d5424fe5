package main

import (
	"fmt"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

// settings has one of each control that holds a value.
func settings(app *drowse.App, hud drowse.Layer) {
	status := text.New(hud, "<b>Ready</b>", text.Style{Color: drowse.White})
	status.SetPos(geom.V(340, 30))
	ui.MakeReadable(status)
	ui.NewTabs(hud, []string{"Sound", "Keys", "About"}, 0, func(i int) { fmt.Println("tab", i) }, ui.TabsOptions{Name: "Pages"}).SetPos(geom.V(150, 30))
	ui.NewSlider(hud, "Music", 0.7, func(v float32) { fmt.Println("music", v) }, ui.SliderOptions{Step: 0.1}).SetPos(geom.V(150, 85))
	ui.NewCheckbox(hud, "Mute", false, func(on bool) {
		status.SetText(fmt.Sprint("Muted: ", on))
		ui.Announce(app, "Saved")
	}, ui.CheckboxOptions{}).SetPos(geom.V(340, 85))
	ui.NewChoice(hud, "Level", []string{"Easy", "Hard"}, 0, func(i int) { fmt.Println("level", i) }, ui.ChoiceOptions{}).SetPos(geom.V(150, 140))
	notes := ui.NewField(hud, "Notes", ui.FieldOptions{Lines: 4})
	notes.SetPos(geom.V(160, 230))
	notes.OnSubmit(func(s string) { fmt.Printf("notes %q\n", s) })
	app.OnUpdate(func(t drowse.Tick) {
		for _, key := range []drowse.Key{drowse.KeyLeft, drowse.KeyRight, drowse.KeyUp, drowse.KeyDown} {
			if t.Input.Pressed(key) {
				fmt.Println("game", key)
			}
		}
	})
}
