package ui_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

// calls is the arguments that a control's callback has received.
type calls[T any] []T

func (c *calls[T]) add(v T) { *c = append(*c, v) }

// take returns the calls since the last take, such as "[1 2]".
func (c *calls[T]) take() string {
	s := fmt.Sprint([]T(*c))
	*c = nil
	return s
}

func tapKeys(g *drowsetest.Game, keys ...drowse.Key) {
	for _, key := range keys {
		g.Tap(key)
	}
}

func swipeThrough(g *drowsetest.Game, points ...geom.Vec) {
	for _, p := range points {
		g.Touch(1, p)
		g.Step()
	}
	g.Lift(1)
	g.Step()
}

func shownTexts(g *drowsetest.Game) string {
	var all []string
	for _, label := range text.Labels(g.App) {
		if label.Visible() {
			all = append(all, label.Text())
		}
	}
	return strings.Join(all, "|")
}

func TestSliderByKeysAndScreenReader(t *testing.T) {
	g, hud := start(t)
	var got calls[float32]
	var keys calls[drowse.Key]
	s := ui.NewSlider(hud, "Bias", 0.02, got.add, ui.SliderOptions{Min: -0.3, Max: 0.95, Step: 0.1})
	s.SetPos(geom.V(200, 100))
	g.App.OnUpdate(func(t drowse.Tick) {
		for _, key := range []drowse.Key{drowse.KeyLeft, drowse.KeyDown, drowse.KeyEnter} {
			if t.Input.Pressed(key) {
				keys.add(key)
			}
		}
	})
	same(t, "the start value snaps", s.Value(), 0)
	g.Tab()
	tapKeys(g, drowse.KeyRight, "End", drowse.KeyRight, drowse.KeyLeft, drowse.KeyLeft, "Home", drowse.KeyLeft, drowse.KeyDown, drowse.KeyEnter)
	same(t, "values", got.take(), "[0.1 0.95 0.9 0.8 -0.3]")
	same(t, "keys that reach the game", keys.take(), "[ArrowDown Enter]")

	g.SetValue("Bias", 0.52)
	g.SetValue("Bias", 0.48)
	c := g.Controls()[0]
	same(t, "values from a screen reader", got.take(), "[0.5]")
	same(t, "the element", fmt.Sprint(c.Role, " ", c.Value, " ", c.Text), "slider 0.5 0.50")
	s.SetValue(nan)
	s.SetText("Tilt")
	same(t, "after the setters", shownTexts(g)+" "+names(g)+" "+got.take(), "Tilt|-0.30 Tilt []")
	s.SetDisabled(true)
	tapKeys(g, drowse.KeyRight)
	g.Click(geom.V(300, 110))
	same(t, "while disabled", got.take(), "[]")
	g.AssertAsleep()
}

func TestSliderByPointer(t *testing.T) {
	g, hud := start(t)
	var got calls[float32]
	list, scrolled := hud.NewGroup(), float32(0)
	list.TakeDrags(drowse.AxisY)
	list.OnDrag(func(d geom.Vec) { scrolled += d.Y })
	// The thumb's center goes from x = 100 to 300.
	s := ui.NewSlider(list, "Music", 5, got.add, ui.SliderOptions{Max: 10, Step: 1, Bare: true, Size: geom.V(229, 0)})
	s.SetPos(geom.V(200, 100))
	g.Click(geom.V(260, 100))
	same(t, "a click on the track", got.take(), "[8]")
	g.Click(geom.V(270, 100))
	same(t, "a click on the thumb's edge", got.take(), "[]")
	swipeThrough(g, geom.V(270, 100), geom.V(230, 104), geom.V(150, 250), geom.V(5, 250))
	same(t, "a drag keeps its grip, and may stray", got.take(), "[6 2 0]")
	same(t, "scrolled by it", scrolled, 0)
	swipeThrough(g, geom.V(250, 110), geom.V(252, 105), geom.V(255, 80), geom.V(310, 70))
	g.Drag(geom.V(250, 110), geom.V(251, 104))
	same(t, "upward swipes", got.take(), "[]")
	same(t, "scrolled by the long one", scrolled, -40)
}

func TestSliderDegradesOnOddRanges(t *testing.T) {
	inf := float32(math.Inf(1))
	for _, options := range []ui.SliderOptions{
		{Min: 5, Max: 1}, {Min: nan, Max: nan, Step: nan}, {Min: -inf, Max: inf}, {Max: 1, Step: inf}, {Max: 1, Step: -1},
		{Max: 1e30, Step: 1e-30}, {Max: 1e-44}, {Size: geom.V(nan, -1)},
	} {
		g, hud := start(t)
		s := ui.NewSlider(hud, "Odd", inf, nil, options)
		s.SetPos(geom.V(200, 100))
		g.Tab()
		tapKeys(g, drowse.KeyLeft, "Home", drowse.KeyRight, "End")
		g.Drag(geom.V(200, 110), geom.V(150, 110))
		if v := float64(s.Value()); math.IsNaN(v) || math.IsInf(v, 0) {
			t.Errorf("with %+v the value is %v", options, v)
		}
		g.AssertAsleep()
	}
}

func TestCheckbox(t *testing.T) {
	g, hud := start(t)
	var got calls[bool]
	c := ui.NewCheckbox(hud, "Subtitles", true, got.add, ui.CheckboxOptions{})
	c.SetPos(geom.V(200, 100))
	element := g.Controls()[0]
	same(t, "the element", fmt.Sprint(element.Role, element.Checked), "checkboxtrue")
	g.Click(element.Rect.At(geom.V(0.9, 0.05))) // beside the letters
	g.Activate("Subtitles")
	g.Tab()
	g.Tap(drowse.KeySpace)
	same(t, "toggles", got.take(), "[false true false]")
	c.SetChecked(true)
	same(t, "after the setter", fmt.Sprint(g.Controls()[0].Checked, c.Checked(), got.take()), "true true[]")
	c.SetText("Subtitles for all that anyone says")
	c.SetSize(geom.V(120, 0))
	same(t, "a narrow one grows", c.Size().Y > 60 && shownTexts(g) == "Subtitles for all that anyone says", true)
	g.AssertAsleep()
}

func TestChoice(t *testing.T) {
	g, hud := start(t)
	var got calls[int]
	options := []string{"Easy", "Normal", "Hard"}
	c := ui.NewChoice(hud, "Level", options, 7, got.add, ui.ChoiceOptions{Size: geom.V(360, 0)})
	c.SetPos(geom.V(200, 100))
	options[2] = "changed by the caller"
	for _, x := range []int{370, 290, 210, 210, 40} { // right arrow, option, left arrow twice, label
		g.Click(geom.V(x, 100))
	}
	same(t, "clicks", got.take(), "[0 1 0 2 0]")
	g.Tab()
	tapKeys(g, drowse.KeyLeft, drowse.KeyRight, "Home", "End")
	same(t, "keys", got.take()+g.Controls()[0].Text, "[2 0 2]Hard")
	g.SetValue("Level", 1)
	same(t, "a screen reader", got.take()+shownTexts(g), "[1]Level|Normal")
	c.SetChoices("Only")
	same(t, "fewer options", fmt.Sprint(c.Index(), g.Controls()[0].Text), "0Only")
	c.SetChoices()
	tapKeys(g, drowse.KeyLeft, "End")
	g.Click(geom.V(370, 100))
	same(t, "no options", got.take(), "[]")
	g.AssertAsleep()
}

func TestTabs(t *testing.T) {
	g, hud := start(t)
	var got calls[int]
	tabs := ui.NewTabs(hud, []string{"Shop", "Feats", "Help"}, 1, got.add, ui.TabsOptions{})
	tabs.SetPos(geom.V(200, 40))
	tabs.Bind(buttonAt(hud, "Buy", 200, 150, nil), buttonAt(hud, "Brag", 200, 150, nil), nil)
	same(t, "the bar and its page", names(g), "Shop Feats Help Brag")
	g.Click(g.Controls()[0].Rect.Center())
	g.Click(g.Controls()[0].Rect.Center())
	same(t, "after clicks", got.take()+names(g), "[0]Shop Feats Help Buy")
	same(t, "stops", g.Tab()+g.Tab()+g.ShiftTab(), "ShopBuyShop")
	tapKeys(g, drowse.KeyLeft, drowse.KeyRight, "End")
	g.Activate("Feats")
	same(t, "keys and a screen reader", got.take(), "[2 0 2 1]")
	chosen := g.Controls()[1]
	same(t, "the chosen tab", fmt.Sprint(chosen.Role, chosen.Checked, chosen.Focused), "tabtrue true")

	g.MoveMouse(chosen.Rect.Center())
	g.Step()
	tabs.SetLabels("Store")
	g.MoveMouse(geom.V(5, 290))
	same(t, "fewer tabs", got.take()+names(g), "[]Store Buy")
	same(t, "hovered after its tab has gone", tabs.State().Hovered, false)
	tabs.SetLabels()
	tapKeys(g, drowse.KeyLeft)
	g.AssertAsleep()
}

func TestTabsShareTheirWidth(t *testing.T) {
	g, hud := start(t)
	labels := []string{"Go", "Achievements and more", "Help"}
	widths := func(options ui.TabsOptions) (all []float32) {
		hud.Clear()
		ui.NewTabs(hud, labels, 0, nil, options).SetPos(geom.V(200, 40))
		for _, c := range g.Controls() {
			all = append(all, c.Rect.Size().X)
		}
		return all
	}
	equal := widths(ui.TabsOptions{Equal: true, Size: geom.V(310, 0)})
	same(t, "equal widths", fmt.Sprintf("%.0f", equal), "[100 100 100]")
	widths(ui.TabsOptions{Size: geom.V(200, 30)})
	var cut []string
	for _, label := range text.Labels(g.App) {
		whole := label.Style()
		whole.MaxLines = 0
		if label.Size() != text.Measure(g.App.Scene, label.Text(), whole) {
			cut = append(cut, label.Text())
		}
	}
	same(t, "cut in a narrow bar", strings.Join(cut, "|"), labels[1])
}

func TestACallbackMayRemoveItsControl(t *testing.T) {
	g, hud := start(t)
	for name, create := range map[string]func(drowse.Group) drowse.Node{
		"slider": func(in drowse.Group) drowse.Node {
			return ui.NewSlider(in, "a", 0, func(float32) { in.Remove() }, ui.SliderOptions{}).Node
		},
		"checkbox": func(in drowse.Group) drowse.Node {
			return ui.NewCheckbox(in, "a", false, func(bool) { in.Remove() }, ui.CheckboxOptions{}).Node
		},
		"choice": func(in drowse.Group) drowse.Node {
			return ui.NewChoice(in, "", []string{"a", "b"}, 0, func(int) { in.Remove() }, ui.ChoiceOptions{}).Node
		},
		"tabs": func(in drowse.Group) drowse.Node {
			return ui.NewTabs(in, []string{"a", "b"}, 0, func(int) { in.Remove() }, ui.TabsOptions{}).Node
		},
	} {
		node := create(hud.NewGroup())
		node.SetPos(geom.V(200, 100))
		g.Step()
		at := node.Bounds().At(geom.V(0.8, 0.7))
		if name == "slider" {
			swipeThrough(g, at, at.Add(geom.V(11, 0)))
		} else {
			g.Click(at)
		}
		same(t, name+" is alive", node.Alive(), false)
		same(t, name+" leaves", names(g), "")
	}
}

func TestAFieldOfSeveralLines(t *testing.T) {
	g, hud := start(t)
	var sent calls[string]
	f := ui.NewField(hud, "Notes", ui.FieldOptions{Lines: 3, MaxLength: 60, Size: geom.V(150, 0)})
	f.SetPos(geom.V(200, 100))
	f.OnSubmit(sent.add)
	g.Activate("Notes")
	g.Type("a\r\nb\r")
	g.Tap(drowse.KeyEnter)
	same(t, "Enter submits", sent.take(), "[]")
	g.Press(drowse.KeyControlLeft)
	g.Tap(drowse.KeyEnter)
	g.Release(drowse.KeyControlLeft)
	same(t, "with Control", sent.take(), "[a\nb\n\n]")
	f.SetText("one two three four five\r\nsix")
	same(t, "the text", g.Controls()[0].Text, "one two three four five\nsix")
	same(t, "three lines of it are drawn", math.Round(float64(text.Labels(g.App)[0].Size().Y)/22.5), 3)
	g.AssertAsleep()
}

func TestAnnouncementsAndReadableLabels(t *testing.T) {
	g, hud := start(t)
	score := text.New(hud, "Score 18", text.Style{})
	score.SetPos(geom.V(100, 100))
	ui.MakeReadable(score)
	ui.MakeReadable(score)
	same(t, "the element", g.Controls()[0].Role+" "+names(g), "text Score 18")
	score.SetText("Score 81") // of the same size
	same(t, "after a change", names(g), "Score 81")
	same(t, "a stop of Tab", g.Tab(), "")
	score.SetVisible(false)
	score.SetText("Score 99")
	same(t, "while hidden", names(g), "")
	score.SetVisible(true)
	same(t, "shown again", names(g), "Score 99")

	for _, s := range []string{"Level up", "", "Level up"} {
		ui.Announce(g.App, s)
	}
	same(t, "announcements", strings.Join(g.Announcements(), ","), "Level up,Level up")
	g.AssertAsleep()
}

func TestNavigationOperatesEachControlOnce(t *testing.T) {
	g, _ := start(t)
	var got calls[string]
	menu := ui.NewScreen(g.App.Scene, ui.Layout{})
	ui.NewTabs(menu, []string{"A", "B", "C"}, 0, func(i int) { got.add(fmt.Sprint("tab", i)) }, ui.TabsOptions{})
	ui.NewSlider(menu, "Music", 0.5, func(v float32) { got.add(fmt.Sprint(v)) }, ui.SliderOptions{})
	ui.NewChoice(menu, "Level", []string{"a", "b", "c"}, 0, func(i int) { got.add(fmt.Sprint("level", i)) }, ui.ChoiceOptions{})
	ui.NewCheckbox(menu, "Mute", false, func(on bool) { got.add(fmt.Sprint(on)) }, ui.CheckboxOptions{})
	ui.Navigate(g.App.Scene)
	pad := g.ConnectGamepad("Pad")
	g.Tab()
	for _, b := range []gamepad.Button{
		gamepad.Left, gamepad.Right, gamepad.Down, gamepad.Right, gamepad.South, gamepad.Down, gamepad.Left, gamepad.South, gamepad.Down, gamepad.South,
	} {
		pad.Press(b)
		g.Advance(50 * time.Millisecond)
		pad.Release(b)
		g.Advance(50 * time.Millisecond)
	}
	same(t, "by gamepad", got.take(), "[tab1 0.55 level2 level0 true]")
	for _, key := range []drowse.Key{drowse.KeyUp, drowse.KeyRight, drowse.KeyUp, drowse.KeyLeft, drowse.KeyUp, drowse.KeyRight} {
		g.Tap(key)
		g.Settle()
	}
	same(t, "by keys", got.take(), "[level1 0.5 tab2]")
}

func TestControlsWrapInANarrowColumn(t *testing.T) {
	g, _ := startWith(t, drowse.Config{}, drowsetest.Options{Size: geom.V(170, 700)})
	const long = "Shake the screen at each hit"
	menu := ui.NewScreen(g.App.Scene, ui.Layout{})
	ui.NewButton(menu, long, nil, ui.ButtonOptions{})
	ui.NewCheckbox(menu, long, false, nil, ui.CheckboxOptions{})
	ui.NewChoice(menu, long, []string{"On"}, 0, nil, ui.ChoiceOptions{})
	bottom := float32(0)
	for _, c := range g.Controls() {
		if c.Rect.Size().Y < 50 || c.Rect.Min.Y < bottom {
			t.Errorf("the %s is at %v, want it higher than a line, and below %v", c.Role, c.Rect, bottom)
		}
		bottom = c.Rect.Max.Y
	}
	same(t, "texts", shownTexts(g), strings.Repeat(long+"|", 3)+"On")
}
