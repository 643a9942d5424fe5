package ui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/action"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

// walk taps the arrows that "LRUD" name, and lists where the focus was after each.
func walk(g *drowsetest.Game, arrows string) string {
	var path []string
	for _, arrow := range arrows {
		g.Tap(map[rune]drowse.Key{'L': drowse.KeyLeft, 'R': drowse.KeyRight, 'U': drowse.KeyUp, 'D': drowse.KeyDown}[arrow])
		path = append(path, focusedName(g))
	}
	return strings.Join(path, " ")
}

func tapPad(g *drowsetest.Game, pad *drowsetest.Gamepad, buttons ...gamepad.Button) {
	for _, b := range buttons {
		pad.Press(b)
		g.Step()
		pad.Release(b)
		g.Settle()
	}
}

func TestArrowsMoveTheFocusOnlyWhereAskedFor(t *testing.T) {
	g, hud := start(t)
	grid := ui.NewGrid(hud, ui.Layout{Columns: 3, Gap: 4})
	for _, name := range "abcdefgh" {
		ui.NewButton(grid, string(name), nil, ui.ButtonOptions{}).SetDisabled(name == 'e')
	}
	g.Tab()
	same(t, "without Navigate", walk(g, "RD"), "a a")
	task := ui.Navigate(g.App.Scene)
	same(t, "with it", walk(g, "RRRDLDRUUL"), "b c c f d g h b b a")
	task.Stop()
	same(t, "stopped", walk(g, "R"), "a")
	g.AssertAsleep()
}

func TestAGamepadWorksASettingsMenu(t *testing.T) {
	g, _ := start(t)
	screen := ui.NewScreen(g.App.Scene, ui.Layout{})
	volume, full := float32(0.5), false
	ui.NewSlider(screen, "Volume", volume, func(v float32) { volume = v }, ui.SliderOptions{Step: 0.25})
	box := ui.NewCheckbox(screen, "Full screen", full, func(on bool) { full = on }, ui.CheckboxOptions{})
	ui.Navigate(g.App.Scene)
	pad := g.ConnectGamepad("pad")
	g.Settle()
	tapPad(g, pad, gamepad.South, gamepad.Right, gamepad.Down, gamepad.South)
	same(t, "by gamepad", fmt.Sprint(volume, full), "0.75 true")
	walk(g, "UL")
	same(t, "an arrow acts once", volume, 0.5)
	box.Activate()
	same(t, "from code", full, false)
	box.SetDisabled(true)
	box.Activate()
	same(t, "disabled", full, false)
	g.AssertAsleep()
}

func TestTheFocusGoesThroughAListBeforeItLeaves(t *testing.T) {
	eachShop(t, 12, func(t *testing.T, s *shop) {
		buttonAt(s.hud, "Below", 100, 222, nil)
		buttonAt(s.hud, "Beside", 300, 20, nil)
		ui.Navigate(s.App.Scene)
		s.Settle()
		same(t, "down", walk(s.Game, strings.Repeat("D", 13)), "0 1 2 3 4 5 6 7 8 9 10 11 Below")
		same(t, "back and across", walk(s.Game, "UURL"), "11 10 Beside 7")
		s.MoveMouse(geom.V(100, 100))
		s.Wheel(geom.V(0, -1000))
		s.Step()
		same(t, "after the wheel, from what is in view", walk(s.Game, "U"), "4")
	})
}

func TestAHeldStickRepeatsAndTheOtherScrolls(t *testing.T) {
	s := listShop(t, 1000)
	ui.Navigate(s.App.Scene)
	pad := s.ConnectGamepad("pad")
	s.Settle()
	pad.SetLeftStick(geom.V(0.2, 1))
	s.Advance(300 * time.Millisecond)
	same(t, "a short push", focusedName(s.Game), "0")
	s.Advance(time.Second)
	pad.SetLeftStick(geom.Vec{})
	same(t, "a long one", focusedName(s.Game), "11")
	before := s.offset()
	pad.SetRightStick(geom.V(0, 1))
	s.Advance(time.Second)
	pad.SetRightStick(geom.Vec{})
	s.AssertAsleep()
	if moved := s.offset() - before; moved < 380 || moved > 420 {
		t.Errorf("the right stick scrolled %d", moved)
	}
}

func TestArrowsScrollThroughTextAndDisabledRows(t *testing.T) {
	s := scrollShop(t, 1)
	text.New(s.scroll, strings.Repeat("line\n", 30), white)
	ui.NewButton(s.scroll, "Agree", nil, ui.ButtonOptions{})
	ui.Navigate(s.App.Scene)
	s.Settle()
	path := walk(s.Game, strings.Repeat("D", 14))
	if !strings.HasPrefix(path, "0 0 0 0 0 ") || !strings.HasSuffix(path, " Agree") {
		t.Errorf("the focus went %s", path)
	}
}

func TestTheFocusGoesOnFromAControlThatHasGone(t *testing.T) {
	s := scrollShop(t, 4)
	ui.Navigate(s.App.Scene)
	s.Settle()
	walk(s.Game, "DDD")
	s.buttons[2].Remove()
	s.AssertAsleep()
	same(t, "the one in its place", focusedName(s.Game), "3")
	s.Click(geom.V(300, 250))
	same(t, "after a click has taken the focus", walk(s.Game, "U"), "3")
}

func TestTheFocusComesBackAfterModalScenes(t *testing.T) {
	g, hud := start(t)
	buttonAt(hud, "First", 100, 50, nil)
	opener := buttonAt(hud, "Opener", 100, 100, nil)
	cover := func(name string) *drowse.Scene {
		scene := g.App.NewScene()
		scene.SetModal(true)
		buttonAt(scene.NewLayer(), name, 0, 0, nil).Focus()
		g.Settle()
		same(t, "covered", focusedName(g), name)
		return scene
	}
	opener.Focus()
	g.Settle()
	outer, inner := cover("Outer"), cover("Inner")
	inner.Close()
	same(t, "after the inner", focusedName(g), "Outer")
	outer.Close()
	same(t, "after the outer", focusedName(g), "Opener")
	again := cover("Again")
	opener.Blur()
	again.Close()
	same(t, "after Blur", focusedName(g), "")
	g.AssertAsleep()
}

func TestArrowsLeaveAField(t *testing.T) {
	g, _ := start(t)
	screen := ui.NewScreen(g.App.Scene, ui.Layout{})
	ui.NewButton(screen, "Above", nil, ui.ButtonOptions{})
	ui.NewField(screen, "Name", ui.FieldOptions{})
	ui.NewButton(screen, "Below", nil, ui.ButtonOptions{})
	g.Activate("Name")
	same(t, "without Navigate", walk(g, "D"), "Name")
	ui.Navigate(g.App.Scene)
	same(t, "with it", walk(g, "LDUUD"), "Name Below Name Above Name")
}

func TestTabFollowsTheLayout(t *testing.T) {
	g, hud := start(t)
	buttonAt(hud, "Before", 300, 280, nil)
	screen := ui.NewScreen(g.App.Scene, ui.Layout{})
	hand := ui.NewRow(screen, ui.Layout{})
	ui.NewButton(screen, "End", nil, ui.ButtonOptions{})
	buttonAt(hud, "After", 100, 280, nil)
	g.Settle()
	a := ui.NewButton(hand, "a", nil, ui.ButtonOptions{})
	ui.NewButton(hand, "b", nil, ui.ButtonOptions{})
	same(t, "dealt late", names(g), "Before a b End After")
	a.Raise()
	same(t, "sorted", names(g), "Before b a End After")
}

func TestWhatTheFocusUsesDoesNotReachTheGame(t *testing.T) {
	g, hud := start(t)
	presses, fired := 0, 0
	action.New(g.App).Add("Fire", action.Pad(gamepad.South)).OnPress(g.App.Scene, func() { fired++ })
	buttonAt(hud, "Go", 100, 100, func() { presses++ }).Focus()
	ui.Navigate(g.App.Scene)
	pad := g.ConnectGamepad("pad")
	g.Settle()
	tapPad(g, pad, gamepad.South)
	same(t, "presses, fired", [2]int{presses, fired}, [2]int{1, 0})
}
