package ui_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

// shop is a scroll view or a list at (0, 0), 200 units square, of buttons that are 40 high.
type shop struct {
	*drowsetest.Game
	hud     drowse.Layer
	scroll  ui.Scroll
	list    ui.List
	buttons []ui.Button
	bought  []int
	built   int
}

var shopLayout = ui.Layout{Size: geom.V(200, 200)}

func scrollShop(t *testing.T, n int) *shop {
	s := &shop{}
	s.Game, s.hud = start(t)
	s.scroll = ui.NewScroll(s.hud, "Shop", ui.ScrollOptions{Layout: shopLayout})
	for i := range n {
		s.buttons = append(s.buttons, ui.NewButton(s.scroll, fmt.Sprint(i), func() { s.bought = append(s.bought, i) }, ui.ButtonOptions{Size: geom.V(0, 40)}))
	}
	s.AssertAsleep()
	return s
}

func listShop(t *testing.T, n int) *shop {
	s := &shop{}
	s.Game, s.hud = start(t)
	s.list = ui.NewList(s.hud, "Shop", n, func(row ui.Box) func(int) {
		s.built++
		index := 0
		b := ui.SetItem(ui.NewButton(row, "", func() { s.bought = append(s.bought, index) }, ui.ButtonOptions{Size: geom.V(0, 40)}), ui.Item{Grow: 1})
		return func(i int) {
			index = i
			b.SetText(fmt.Sprint(i))
		}
	}, ui.ListOptions{Layout: shopLayout})
	s.AssertAsleep()
	return s
}

func eachShop(t *testing.T, n int, test func(*testing.T, *shop)) {
	t.Run("scroll", func(t *testing.T) { test(t, scrollShop(t, n)) })
	t.Run("list", func(t *testing.T) { test(t, listShop(t, n)) })
}

// offset works out how far the shop is scrolled from what a screen reader sees.
func (s *shop) offset() int {
	for _, c := range s.Controls() {
		var index int
		if _, err := fmt.Sscan(c.Name, &index); err == nil && c.Rect.Size().Y == 40 {
			return index*40 - int(c.Rect.Min.Y)
		}
	}
	return -1
}

// swipe moves a finger in steps of one frame, and rests before it lifts unless it flings.
func swipe(g *drowsetest.Game, from, to geom.Vec, fling bool) {
	for i := range 7 {
		g.Touch(1, from.Lerp(to, float32(i)/6))
		g.Step()
	}
	if !fling {
		g.Advance(200 * time.Millisecond)
	}
	g.Lift(1)
	g.Step()
}

func focusedName(g *drowsetest.Game) string {
	for _, c := range g.Controls() {
		if c.Focused {
			return c.Name
		}
	}
	return ""
}

func TestASwipeOnAButtonScrollsAndBuysNothing(t *testing.T) {
	eachShop(t, 20, func(t *testing.T, s *shop) {
		swipe(s.Game, geom.V(100, 115), geom.V(100, 85), false)
		s.AssertAsleep()
		same(t, "offset", s.offset(), 30)
		s.Drag(geom.V(100, 125), geom.V(100, 95))
		same(t, "offset after the mouse", s.offset(), 60)
		same(t, "bought", fmt.Sprint(s.bought), "[]")
		swipe(s.Game, geom.V(100, 40), geom.V(103, 46), false)
		s.Drag(geom.V(100, 80), geom.V(100, 87))
		same(t, "shaky taps bought", fmt.Sprint(s.bought, s.offset()), "[2 3] 60")
	})
}

func TestASwipePassesFromADisabledButtonAndLeavesNoneLookingPressed(t *testing.T) {
	s := scrollShop(t, 20)
	s.buttons[2].SetDisabled(true)
	swipe(s.Game, geom.V(100, 115), geom.V(100, 85), false)
	same(t, "offset", s.offset(), 30)
	s.Touch(1, geom.V(100, 110))
	s.Step()
	same(t, "under the finger", s.buttons[3].State(), ui.State{Hovered: true, Pressed: true})
	s.Touch(1, geom.V(100, 95))
	s.Step()
	same(t, "once it has moved", s.buttons[3].State(), ui.State{})
}

func TestASliderKeepsItsSidewaysDrags(t *testing.T) {
	s := scrollShop(t, 0)
	value := float32(0.5)
	ui.NewSlider(s.scroll, "Volume", value, func(v float32) { value = v }, ui.SliderOptions{})
	block(s.scroll, 10, 500)
	s.Settle()
	y := s.scroll.Children()[0].Bounds().Max.Y - 15
	swipe(s.Game, geom.V(150, y), geom.V(150, y-20), false)
	same(t, "after an upward swipe", [2]float32{value, s.scroll.Offset().Y}, [2]float32{0.5, 20})
	swipe(s.Game, geom.V(120, y-20), geom.V(300, y-50), false)
	same(t, "after a sideways one", [2]float32{value, s.scroll.Offset().Y}, [2]float32{1, 20})
}

func TestAFlingGlidesAndATapOnlyStopsIt(t *testing.T) {
	eachShop(t, 100, func(t *testing.T, s *shop) {
		swipe(s.Game, geom.V(100, 150), geom.V(100, 50), true)
		s.AssertAsleep()
		first := s.offset()
		if first < 350 || first > 550 {
			t.Errorf("100 units in a tenth of a second scrolled %d", first)
		}
		swipe(s.Game, geom.V(100, 150), geom.V(100, 50), true)
		s.Advance(100 * time.Millisecond)
		s.Touch(1, geom.V(100, 100))
		s.Step()
		caught := s.offset()
		s.Lift(1)
		s.AssertAsleep()
		same(t, "after the tap", fmt.Sprint(s.offset(), s.bought), fmt.Sprint(caught, " []"))
		s.Click(geom.V(100, 100))
		same(t, "the next tap bought", fmt.Sprint(s.bought), fmt.Sprint([]int{(caught + 100) / 40}))
	})
}

func TestTheWheelTheBarAndTheKeysScroll(t *testing.T) {
	eachShop(t, 50, func(t *testing.T, s *shop) {
		var world float32
		s.App.OnUpdate(func(t drowse.Tick) { world += t.Input.Wheel().Y })
		wheel := func(x, y int) {
			s.MoveMouse(geom.V(x, 100))
			s.Wheel(geom.V(0, y))
			s.Settle()
		}
		wheel(100, 70)
		wheel(300, 5)
		same(t, "offset and the world's wheel", fmt.Sprint(s.offset(), world), "70 5")
		wheel(100, -1e6)
		wheel(100, -1)
		same(t, "at the top", fmt.Sprint(s.offset(), world), "0 5")
		for _, c := range []struct {
			key  drowse.Key
			want int
		}{{"PageDown", 175}, {"End", 1800}, {"PageUp", 1625}, {"Home", 0}} {
			s.Tap(c.key)
			same(t, string(c.key), s.offset(), c.want)
		}
		s.Drag(geom.V(194, 10), geom.V(194, 95))
		same(t, "the thumb half way", s.offset(), 900)
		s.Click(geom.V(194, 199))
		same(t, "a click at the track's end", s.offset(), 1800)
		s.Tab()
		s.Tap(drowse.KeyUp)
		same(t, "an arrow on the focused view", fmt.Sprint(focusedName(s.Game), s.offset()), "Shop1755")
		same(t, "bought", len(s.bought), 0)
		s.AssertAsleep()
	})
}

func TestAnInnerViewPassesOnWhatItCannotUse(t *testing.T) {
	s := scrollShop(t, 0)
	inner := ui.NewScroll(s.scroll, "Hand", ui.ScrollOptions{Axes: drowse.AxisX})
	block(inner, 300, 80)
	block(s.scroll, 10, 500)
	swipe(s.Game, geom.V(100, 50), geom.V(60, 45), false)
	swipe(s.Game, geom.V(100, 50), geom.V(95, 30), false)
	same(t, "after swipes", [2]geom.Vec{inner.Offset(), s.scroll.Offset()}, [2]geom.Vec{{X: 40}, {Y: 20}})
	s.MoveMouse(geom.V(100, 20))
	for range 2 {
		s.Wheel(geom.V(0, 100))
		s.Step()
	}
	same(t, "after the wheel", [2]geom.Vec{inner.Offset(), s.scroll.Offset()}, [2]geom.Vec{inner.MaxOffset(), {Y: 120}})
}

func TestAScrollViewGivesWayAndFollowsItsContent(t *testing.T) {
	g, _ := start(t)
	screen := ui.NewScreen(g.App.Scene, ui.Layout{})
	block(screen, 10, 50)
	scroll := ui.NewScroll(screen, "", ui.ScrollOptions{})
	footer, tall := block(screen, 10, 50), block(scroll, 10, 500)
	scroll.SetOffset(geom.V(nan, 1e9))
	same(t, "size, offset", [2]geom.Vec{scroll.Size(), scroll.Offset()}, [2]geom.Vec{{X: 400, Y: 200}, {Y: 300}})
	tall.SetScale(geom.V(1, 0.1))
	same(t, "with less content", [2]geom.Vec{scroll.Size(), scroll.Offset()}, [2]geom.Vec{{X: 400, Y: 50}, {}})
	same(t, "the footer", footer.Bounds().Min.Y, 100)
}

func TestTabGoesThroughWhatIsScrolledAway(t *testing.T) {
	eachShop(t, 30, func(t *testing.T, s *shop) {
		buttonAt(s.hud, "After", 300, 100, nil)
		same(t, "first", s.Tab(), "Shop")
		for i := range 30 {
			same(t, "next", s.Tab(), fmt.Sprint(i))
			if top := i*40 - s.offset(); top < 0 || top > 160 {
				t.Fatalf("button %d is at %d", i, top)
			}
		}
		same(t, "last", s.Tab(), "After")
		for i := 29; i >= 0; i-- {
			same(t, "back", s.ShiftTab(), fmt.Sprint(i))
		}
	})
}

func TestTheFocusStaysOnItsRowWhileThatIsScrolledAway(t *testing.T) {
	eachShop(t, 100, func(t *testing.T, s *shop) {
		s.Tab()
		s.Tab()
		s.Tab()
		s.MoveMouse(geom.V(100, 100))
		s.Wheel(geom.V(0, 2000))
		s.Settle()
		s.Tap(drowse.KeyEnter)
		same(t, "bought, offset", fmt.Sprint(s.bought, s.offset()), "[1] 2000")
		ui.NewDialog(s.App.Scene, "Sure?", ui.DialogOptions{}).AddButton("OK", nil)
		s.Settle()
		s.Tap(drowse.KeyEnter)
		s.AssertAsleep()
		same(t, "the focus after a dialog", focusedName(s.Game), "1")
	})
}

func TestAListHasRowsOfAnyHeight(t *testing.T) {
	g, hud := start(t)
	labels := map[int]*text.Label{}
	list := ui.NewList(hud, "", 1000, func(row ui.Box) func(int) {
		label := text.New(row, "", white)
		return func(i int) {
			labels[i] = label
			label.SetText(fmt.Sprint(i) + "\n\n\n\n"[:i*i%5])
		}
	}, ui.ListOptions{Layout: ui.Layout{Size: geom.V(200, 200), Gap: 3, Padding: ui.Pad(10)}})
	check := func(what string) (first, end int) {
		t.Helper()
		first, end = list.InView()
		for i := first; i < end; i++ {
			r := labels[i].Bounds()
			if gap := r.Min.Y - labels[max(i-1, first)].Bounds().Max.Y; i > first && (gap < 2 || gap > 5) || !r.Overlaps(list.Bounds()) {
				t.Fatalf("%s: row %d is at %v", what, i, r)
			}
		}
		if labels[first].Bounds().Min.Y > 11 || labels[end-1].Bounds().Max.Y < 189 {
			t.Fatalf("%s: rows %d to %d leave room", what, first, end)
		}
		return first, end
	}
	g.MoveMouse(geom.V(100, 100))
	for _, travel := range []int{0, 33, 150, -20, 5000, -390, 1e9, -1, -1e9} {
		g.Wheel(geom.V(0, travel))
		g.Step()
		check(fmt.Sprint("wheel ", travel))
	}
	for _, index := range []int{500, 503, 498, 999, 20, 0} {
		list.ScrollTo(index)
		if check("ScrollTo"); !labels[index].Bounds().In(geom.XYWH(0, 0, 200, 200)) {
			t.Errorf("row %d is at %v", index, labels[index].Bounds())
		}
	}
	list.ScrollTo(999)
	list.SetCount(40)
	_, end := check("fewer rows")
	same(t, "the end", end, 40)
	list.SetCount(-1)
	first, end := list.InView()
	same(t, "no rows", [2]int{first, end}, [2]int{})
	g.AssertAsleep()
}

func TestAListThatFollowsStaysAtItsEndUntilThePlayerLeaves(t *testing.T) {
	g, hud := start(t)
	list := ui.NewList(hud, "Log", 20, func(ui.Box) func(int) { return nil }, ui.ListOptions{Layout: shopLayout, Row: ui.Layout{Size: geom.V(0, 50)}, Follow: true})
	grown := func(count int) string {
		list.SetCount(count)
		g.Settle()
		return fmt.Sprint(list.InView())
	}
	same(t, "at first", grown(20), "16 20")
	same(t, "with more", grown(30), "26 30")
	list.ScrollTo(3)
	same(t, "while the player reads", grown(40), "3 7")
	list.ScrollTo(39)
	same(t, "back at the end", grown(50), "46 50")
}

func TestARowMayChangeAnythingAsItIsShown(t *testing.T) {
	for _, at := range []int{0, 3, 7} {
		for name := range 5 {
			g, _ := start(t)
			screen := ui.NewScreen(g.App.Scene, ui.Layout{})
			var list ui.List
			var after drowse.Node
			list = ui.NewList(screen, "", 100, func(row ui.Box) func(int) {
				block(row, 10, 30)
				return func(i int) {
					if i == at {
						[]func(){after.Remove, list.Remove, screen.Remove, g.App.Close, func() { list.SetCount(2) }}[name]()
					}
				}
			}, ui.ListOptions{})
			after = block(screen, 10, 10)
			g.AssertAsleep()
			if name == 4 {
				same(t, "rows", fmt.Sprint(list.InView()), "0 2")
			}
		}
	}
}
