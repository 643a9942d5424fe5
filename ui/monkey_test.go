package ui_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

// monkey is a menu of every part, whose callbacks change and remove any of it, and a player who presses anything.
type monkey struct {
	*drowsetest.Game
	*rand.Rand
	screen  ui.Box
	nodes   []drowse.Node
	lists   []ui.List
	dialogs []ui.Dialog
}

func (m *monkey) fill(parent drowse.Parent, depth int) {
	layout := ui.Layout{Grow: float32(m.IntN(2)), Gap: 2, Wrap: true, Glide: time.Duration(m.IntN(2)) * time.Second / 10}
	var made drowse.AnyNode
	switch kind := m.IntN(10); {
	case kind < 2 && depth < 2:
		row := ui.NewRow(parent, layout)
		ui.NewDropTarget(row, "row", func(int) bool { return m.IntN(4) > 0 }, func(int) { m.meddle() }).OnState(func(ui.DropState) { m.meddleSeldom() })
		for range 3 {
			m.fill(row, depth+1)
		}
		made = row
	case kind < 4 && depth < 2:
		layout.MaxSize.Y = 120
		scroll := ui.NewScroll(parent, "scroll", ui.ScrollOptions{Layout: layout, Axes: drowse.Axes(m.IntN(4))})
		for range 5 {
			m.fill(scroll, depth+1)
		}
		ui.NewDropTarget(scroll, "scroll", nil, func(int) { m.meddle() })
		made = scroll
	case kind < 6 && depth < 2:
		list := ui.NewList(parent, "list", 500, func(row ui.Box) func(int) {
			label := text.New(row, "", white)
			m.fill(row, 2)
			ui.NewDropTarget(row, "slot", nil, func(int) { m.meddle() })
			if m.IntN(3) == 0 {
				ui.NewDraggable(row, "row", 1, ui.DragOptions{})
			}
			return func(i int) { label.SetText(fmt.Sprint(i)) }
		}, ui.ListOptions{Layout: layout, Follow: m.IntN(2) == 0})
		made, m.lists = list, append(m.lists, list)
	case kind%4 == 0:
		made = ui.NewSlider(parent, "slider", 0, func(float32) { m.meddleSeldom() }, ui.SliderOptions{})
	case kind%4 == 1:
		made = ui.NewDraggable(pane(parent, ui.Layout{Size: geom.V(40, 40)}), "card", 1, ui.DragOptions{OnCarry: func(bool) { m.meddleSeldom() }, Axes: drowse.Axes(m.IntN(4))})
	default:
		made = ui.NewButton(parent, "button", m.meddle, ui.ButtonOptions{})
	}
	if !made.AsNode().Alive() {
		return
	}
	ui.NewTooltip(made, "tip", ui.TooltipOptions{})
	m.nodes = append(m.nodes, made.AsNode())
}

func anyAlive[T interface{ Alive() bool }](m *monkey, list *[]T, do func(T)) {
	*list = slices.DeleteFunc(*list, func(item T) bool { return !item.Alive() })
	if len(*list) > 0 {
		do((*list)[m.IntN(len(*list))])
	}
}

func (m *monkey) meddleSeldom() {
	if m.screen.Alive() && m.IntN(6) == 0 {
		m.meddle()
	}
}

func (m *monkey) meddle() {
	switch m.IntN(9) {
	case 0:
		anyAlive(m, &m.nodes, drowse.Node.Remove)
	case 1:
		anyAlive(m, &m.nodes, func(n drowse.Node) { n.SetVisible(!n.Visible()) })
	case 2:
		anyAlive(m, &m.lists, func(l ui.List) { l.SetCount(m.IntN(30)) })
	case 3:
		anyAlive(m, &m.dialogs, ui.Dialog.Close)
	case 4:
		d := ui.NewDialog(m.App.Scene, "dialog", ui.DialogOptions{})
		d.AddButton("OK", m.meddle)
		m.dialogs = append(m.dialogs, d)
		m.quietly(func() { m.fill(d, 0) })
	case 5:
		anyAlive(m, &m.nodes, func(n drowse.Node) { ui.Reveal(n) })
	case 6:
		m.rebuild()
	default:
	}
}

// quietly keeps the callbacks that run during construction from meddling.
func (m *monkey) quietly(build func()) {
	screen := m.screen
	m.screen = ui.Box{}
	build()
	m.screen = screen
}

func (m *monkey) rebuild() {
	screen := m.screen
	if !screen.Alive() {
		return
	}
	screen.Clear()
	m.quietly(func() {
		for range 3 {
			m.fill(screen, 0)
		}
	})
}

func TestNoInputAndNoCallbackBreaksAMenu(t *testing.T) {
	keys := []drowse.Key{drowse.KeyLeft, drowse.KeyRight, drowse.KeyUp, drowse.KeyDown, drowse.KeyEnter, drowse.KeyEscape, "PageDown", "End", drowse.MouseLeft, drowse.MouseLeft}
	buttons := []gamepad.Button{gamepad.South, gamepad.East, gamepad.Down, gamepad.Right}
	for seed := range uint64(*monkeys) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m := &monkey{Rand: rand.New(rand.NewPCG(seed, 1))}
			m.Game, _ = startWith(t, drowse.Config{}, drowsetest.Options{Size: geom.V(240, 200), DrawAll: true})
			ui.SetTheme(m.App, ui.Theme{TextSize: 10})
			ui.Navigate(m.App.Scene)
			m.screen = ui.NewScreen(m.App.Scene, ui.Layout{})
			m.rebuild()
			pad, down := m.ConnectGamepad("pad"), map[int]bool{}
			lift := func(finger int) {
				if down[finger] {
					m.Lift(finger)
				}
				down[finger] = false
			}
			for range 300 {
				at, finger := geom.V(m.IntN(240), m.IntN(200)), 1+m.IntN(2)
				[]func(){
					func() { m.MoveMouse(at) },
					func() { m.Touch(finger, at); down[finger] = true },
					func() { lift(finger) },
					func() { m.Press(keys[m.IntN(len(keys))]) },
					func() { m.Release(keys[m.IntN(len(keys))]) },
					func() { m.Tap(keys[m.IntN(len(keys))]) },
					func() { b := buttons[m.IntN(len(buttons))]; pad.Press(b); pad.Release(b) },
					func() { m.Wheel(at.Sub(geom.V(120, 100))) },
					func() { m.Tab() },
					func() { m.Advance(time.Duration(m.IntN(2)) * 500 * time.Millisecond / time.Duration(1+m.IntN(3))) },
					m.meddleSeldom, m.Step, m.Step,
				}[m.IntN(13)]()
			}
			lift(1)
			lift(2)
			for _, key := range keys {
				m.Release(key)
			}
			m.Tap(drowse.KeyEscape)    // what is carried asks the targets, which answer by chance, in each tick
			m.Advance(5 * time.Second) // for tooltips, and what the callbacks do about them
			m.AssertAsleep()
			patched := m.Picture()
			m.LoseContext()
			m.Settle()
			if !bytes.Equal(patched.Pix, m.Picture().Pix) {
				t.Error("the picture differs from a full redraw")
			}
		})
	}
}

var monkeys = flag.Int("monkeys", 12, "the number of seeds for TestNoInputAndNoCallbackBreaksAMenu")
