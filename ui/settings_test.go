package ui_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/action"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/sound"
	"github.com/drowse-engine/drowse/ui"
)

func openSettings(app *drowse.App, music *sound.Group, dash *action.Action, hints *bool) {
	menu := ui.NewDialog(app.Scene, "Settings", ui.DialogOptions{})
	ui.NewSlider(menu, "Music", music.Volume(), music.SetVolume, ui.SliderOptions{})
	ui.NewCheckbox(menu, "Show hints", *hints, func(on bool) { *hints = on }, ui.CheckboxOptions{})
	ui.NewRebind(menu, dash, ui.RebindOptions{})
	menu.AddButton("Done", nil)
}

func TestTheManualsSettingsMenuWorksByGamepad(t *testing.T) {
	read := func(path string) string {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return strings.ReplaceAll(string(content), "\r\n", "\n")
	}
	_, source, _ := strings.Cut(read("settings_test.go"), "func openSettings")
	source, _, _ = strings.Cut(source, "\n}\n")
	if !strings.Contains(read("../docs/ui.md"), source) {
		t.Error("the manual shows another menu")
	}

	g, _ := start(t)
	music, hints := sound.NewGroup(g.App), false
	dash := action.New(g.App).Add("Dash", action.Key(drowse.KeySpace), action.Pad(gamepad.South))
	pad := g.ConnectGamepad("pad")
	openSettings(g.App, music, dash, &hints)
	g.Settle()
	tapPad(g, pad, gamepad.Left, gamepad.Left, gamepad.Down, gamepad.South, gamepad.Down, gamepad.South, gamepad.East)
	same(t, "the settings", fmt.Sprintf("%.2f %v %s", music.Volume(), hints, dash.Label()), "0.90 true Space / B")
	tapPad(g, pad, gamepad.Down, gamepad.South)
	same(t, "controls left", names(g), "")
	g.AssertAsleep()
}
