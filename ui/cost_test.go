package ui_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

func desktop(t testing.TB) *drowsetest.Game {
	return drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return nil }, drowsetest.Options{Size: geom.V(800, 600)})
}

// longList is a list beside a panel, scrolled to its middle, with the mouse over it.
func longList(t testing.TB, count int) (g *drowsetest.Game, list ui.List, built *int) {
	g, built = desktop(t), new(int)
	var names [10]string
	for i := range names {
		names[i] = "Item " + strconv.Itoa(i)
	}
	row := ui.NewRow(ui.NewScreen(g.App.Scene, ui.Layout{Padding: ui.Pad(40), Background: 0x101820}), ui.Layout{Grow: 1, Gap: 20})
	text.New(ui.NewColumn(row, ui.Layout{Grow: 1, Panel: true}), "Beside", white)
	list = ui.NewList(row, "Items", count, func(row ui.Box) func(int) {
		*built++
		name := ui.SetItem(text.New(row, "", white), ui.Item{Grow: 1})
		ui.NewButton(row, "Buy", nil, ui.ButtonOptions{})
		return func(i int) { name.SetText(names[i%10]) }
	}, ui.ListOptions{Layout: ui.Layout{Grow: 1, Gap: 5}})
	list.ScrollTo(count / 2)
	g.MoveMouse(list.Bounds().Center())
	g.Settle()
	return g, list, built
}

func TestALongListScrollsAtTheCostOfAShortOne(t *testing.T) {
	type cost struct {
		drowsetest.Counts
		visited, built int
	}
	costOf := func(count int) (c cost) {
		g, list, built := longList(t, count)
		var damage []geom.Rect
		ext.AfterTick(g.App, func() { _, _, damage = ext.LastTick(g.App, damage) })
		c.visited = g.Visited(func() {
			c.Counts = g.Count(func() {
				for range 40 {
					g.Wheel(geom.V(0, 23))
					g.Step()
				}
			})
		})
		for _, r := range damage {
			if !r.In(list.Bounds().Grow(2)) {
				t.Fatalf("%d rows: repainted %v, and the list is %v", count, r, list.Bounds())
			}
		}
		c.built = *built
		g.AssertAsleep()
		return c
	}
	short, long := costOf(100), costOf(100_000)
	t.Logf("100 rows: %+v\n100,000 rows: %+v", short, long)
	within := func(a, b int) bool { return a <= b+b/20 }
	if long.Frames != 40 || !within(long.visited, short.visited) || !within(long.Pixels, short.Pixels) || !within(long.Bytes, short.Bytes) ||
		long.DrawCalls > short.DrawCalls || long.built != short.built || long.built > 24 {
		t.Error("the long list costs more")
	}
}

// tree lays out n labels in boxes of a kind with fan children each, and returns the first label.
func tree(parent drowse.Parent, n, fan int) (first *text.Label) {
	if n == 1 {
		return text.New(parent, "1234", white)
	}
	box := ui.NewColumn(parent, ui.Layout{})
	for i := range min(fan, n) {
		if label := tree(box, (n+fan-1-i)/fan, fan); i == 0 {
			first = label
		}
	}
	return first
}

var counterTexts = [...]string{"9", "100000", "1234"}

func TestOneLabelAmongThousandsCostsWhatItDoesAmongFew(t *testing.T) {
	costOf := func(n, fan int) (visited int, did drowsetest.Counts) {
		g := desktop(t)
		label, at := tree(ui.NewScreen(g.App.Scene, ui.Layout{}), n, fan), 0
		change := func() {
			at++
			label.SetText(counterTexts[at%len(counterTexts)])
			g.Step()
		}
		for range 12 {
			change()
		}
		visited = g.Visited(func() { did = g.Count(change) })
		if allocations := testing.AllocsPerRun(30, change); allocations != 0 {
			t.Errorf("%d labels by %d: %v allocations in a frame", n, fan, allocations)
		}
		g.AssertAsleep()
		return visited, did
	}
	few, cheap := costOf(50, 50)
	for _, fan := range []int{5, 70, 5000} {
		visited, did := costOf(5000, fan)
		t.Logf("by %d: visited %d, %+v; among 50: %d, %+v", fan, visited, did, few, cheap)
		if visited > 2*few+40 || did.Pixels > cheap.Pixels || did.Bytes > 2*cheap.Bytes {
			t.Errorf("boxes of %d: too costly", fan)
		}
	}
}

func TestAScrollingListAllocatesNothingInGo(t *testing.T) {
	g := desktop(t)
	list := ui.NewList(ui.NewScreen(g.App.Scene, ui.Layout{}), "", 100_000, func(row ui.Box) func(int) {
		name, badge := text.New(row, "", white), block(row, 10, 10)
		return func(i int) {
			name.SetText(counterTexts[i%3])
			badge.SetVisible(i%2 == 0)
		}
	}, ui.ListOptions{Layout: ui.Layout{Grow: 1}})
	g.MoveMouse(list.Bounds().Center())
	scroll := func() {
		g.Wheel(geom.V(0, 23))
		g.Step()
	}
	for range 200 {
		scroll()
	}
	same(t, "allocations", testing.AllocsPerRun(50, scroll), 0)
}

func TestAnAnimationInABoxWakesNoMoreOften(t *testing.T) {
	ticks := func(laidOut bool) int {
		g, hud := start(t)
		var parent drowse.Parent = hud
		if laidOut {
			parent = ui.NewRow(hud, ui.Layout{})
		}
		square := shape.Rect(geom.XYWH(0, 0, 8, 8))
		parent.NewSprite(nil).Play(drowse.Sheet{square.Image(), square.Fill(0xff0000).Image()}.Animation(4))
		g.Advance(time.Second)
		return g.Count(func() { g.Advance(10 * time.Second) }).Ticks
	}
	same(t, "ticks", ticks(true), ticks(false))
}

func BenchmarkScrollAList(b *testing.B) {
	for _, count := range []int{100, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			g, _, _ := longList(b, count)
			for i := 0; b.Loop(); i++ {
				g.Wheel(geom.V(0, 23-46*(i/40%2)))
				g.Step()
			}
		})
	}
}

func BenchmarkChangeOneLabel(b *testing.B) {
	for _, c := range [][2]int{{50, 50}, {5000, 5}, {5000, 5000}} {
		b.Run(fmt.Sprint(c[0], "by", c[1]), func(b *testing.B) {
			g := desktop(b)
			label := tree(ui.NewScreen(g.App.Scene, ui.Layout{}), c[0], c[1])
			g.Settle()
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				label.SetText(counterTexts[i%len(counterTexts)])
				g.Step()
			}
		})
	}
}
