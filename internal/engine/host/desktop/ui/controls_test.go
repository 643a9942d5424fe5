//go:build !js

package ui_test

import (
	"image"
	"strconv"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/ui"
)

func (g *game) button(name string, row int) ui.Button {
	b := ui.NewButton(g.hud, name, g.noter(name), ui.ButtonOptions{})
	g.place(b.Control, name, row)
	return b
}

func TestTabVisitsWhatCanBeUsed(t *testing.T) {
	var last ui.Button
	g := play(t, func(g *game) {
		g.button("first", 0)
		g.button("disabled", 1).SetDisabled(true)
		ui.NewProgress(g.hud, "bar", ui.ProgressOptions{}).SetPos(geom.V(200, 150))
		g.field("field", 3, ui.FieldOptions{})
		last = g.button("last", 4)
	})
	for _, name := range []string{"first", "field", "last"} {
		g.tap("Tab")
		g.expect("focus " + name)
	}
	g.tap("Tab", "Space")
	g.expect("game Space", "typed ' '")
	g.tap("Shift+Tab", "Control+Tab", "Alt+Tab")
	g.expect("focus last")

	g.do(func() { last.SetDisabled(true) })
	g.tap("Space", "Shift+Tab")
	g.expect("game Space", "typed ' '", "focus field")
}

func TestAButtonTakesOnlyItsKeys(t *testing.T) {
	var b ui.Button
	g := play(t, func(g *game) {
		b = g.button("go", 0)
		g.button("other", 1)
	})
	g.tap("Tab", "KeyW", "Escape", "Control+KeyW")
	g.expect("focus go", "game KeyW", "typed 'w'", "game Escape")
	g.down("Enter", false)
	g.up(g.down("Enter", true))
	g.expect("go")

	space := g.down("Space", false)
	g.down("Space", true)
	g.expect()
	g.up(space)
	g.expect("go")

	g.down("Space", false)
	g.tap("Tab")
	g.up(space)
	g.expect("focus other")

	g.click(200, 30)
	g.tap("Enter")
	g.expect("go", "game Enter", "typed '\n'")

	g.do(b.Focus)
	g.down("Space", false)
	g.do(b.Remove)
	g.up(space)
	g.expect("focus go")
}

func TestKeysOperateControlsWithValues(t *testing.T) {
	g := play(t, func(g *game) {
		number := func(n int) { g.note(strconv.Itoa(n)) }
		g.place(ui.NewSlider(g.hud, "", 3, func(v float32) { number(int(v)) }, ui.SliderOptions{Max: 9, Step: 1}).Control, "slider", 0)
		g.place(ui.NewTabs(g.hud, []string{"a", "b", "c"}, 0, number, ui.TabsOptions{}).Control, "tabs", 1)
		g.place(ui.NewCheckbox(g.hud, "on", false, func(on bool) { g.note(strconv.FormatBool(on)) }, ui.CheckboxOptions{}).Control, "checkbox", 2)
	})
	g.tap("Tab", "ArrowLeft")
	g.up(g.down("ArrowLeft", true))
	g.tap("End", "Control+ArrowLeft", "ArrowUp")
	g.expect("focus slider", "2", "1", "9", "game ArrowUp")
	g.tap("Tab", "End", "ArrowLeft")
	g.expect("focus tabs", "2", "1")
	g.tap("Tab", "Space", "NumpadEnter", "ArrowLeft")
	g.expect("focus checkbox", "true", "false", "game ArrowLeft")
}

func TestArrowsLeadThroughADialog(t *testing.T) {
	g := play(t, func(g *game) {
		ui.NewButton(g.hud, "open", func() {
			d := ui.NewDialog(g.hud.Scene(), "", ui.DialogOptions{})
			ui.NewField(d, "notes", ui.FieldOptions{Lines: 2}).OnChange(g.note)
			d.AddButton("OK", g.noter("OK"))
			g.note("opened")
		}, ui.ButtonOptions{}).SetPos(geom.V(200, 30))
	})
	g.tap("Tab", "Enter", "KeyA", "ArrowLeft", "ArrowDown", "KeyB", "ArrowDown", "Enter")
	g.expect("opened", "a", "ab", "OK")
	g.tap("Enter", "Escape", "Escape", "Enter")
	g.expect("opened", "opened")
}

func TestCursors(t *testing.T) {
	var f ui.Field
	g := play(t, func(g *game) {
		g.button("go", 0)
		f = g.field("field", 1, ui.FieldOptions{})
	})
	over := func(y float32) string {
		g.point(platform.PointerMove, geom.V(200, y))
		return g.cursor()
	}
	want(t, "over a button", over(30), "pointer")
	want(t, "over a field", over(90), "text")
	want(t, "over the game", over(200), "")
	g.do(func() { g.App.SetCursor("crosshair") })
	want(t, "the game's over a button", over(30), "crosshair")
	want(t, "the game's over a field", over(90), "text")
	g.do(func() { f.SetDisabled(true) })
	want(t, "when the field is disabled", g.cursor(), "crosshair")
}

func TestAControlWithItsOwnLookGetsARing(t *testing.T) {
	var card drowse.Group
	g := play(t, func(g *game) {
		card = g.hud.NewGroup()
		shape.New(card, shape.Rect(geom.XYWH(100, 100, 50, 20)).Fill(0x336699))
		ui.NewControl(card, "card", nil)
	})
	plain := g.picture()
	g.tap("Tab")
	want(t, "the ring", difference(plain, g.picture()), image.Rect(100, 100, 150, 120).Inset(-5))
	g.rest()
	g.do(func() { card.SetPos(geom.V(100, 0)) })
	g.do(func() { card.SetPos(geom.Vec{}) })
	g.tap("Tab")
	want(t, "what it leaves", difference(plain, g.picture()), image.Rectangle{})

	g.tap("Tab")
	g.do(card.Remove)
	want(t, "what a removed control leaves", difference(plain, g.picture()), image.Rect(100, 100, 150, 120))
}
