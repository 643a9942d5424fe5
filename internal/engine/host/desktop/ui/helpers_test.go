//go:build !js

package ui_test

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	_ "github.com/drowse-engine/drowse/internal/engine/host/desktop/keyboard"
	_ "github.com/drowse-engine/drowse/internal/engine/host/desktop/ui"
	"github.com/drowse-engine/drowse/internal/engine/input"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/internal/testrig/fakewindow"
	"github.com/drowse-engine/drowse/keyboard"
	"github.com/drowse-engine/drowse/ui"
)

// game notes what its controls do, and which presses, keys and text get past them.
type game struct {
	*fakewindow.Window
	t     *testing.T
	hud   drowse.Layer
	notes []string
	mouse geom.Vec
}

var watchedKeys = []drowse.Key{"KeyW", "Space", "Enter", "Escape", "ArrowLeft", "ArrowUp", "ArrowDown"}

func play(t *testing.T, build func(g *game), args ...string) *game {
	g := &game{t: t}
	program := desktop.Program{Name: "test", Args: append(args, "--window-size=400x300")}
	g.Window = fakewindow.Play(t, program, core.Config{}, func(app *drowse.App) error {
		g.hud = app.NewLayer()
		g.hud.SetFixed(true)
		app.OnUpdate(func(tick drowse.Tick) {
			for _, key := range watchedKeys {
				if tick.Input.Pressed(key) {
					g.note("game " + string(key))
				}
			}
			if tick.Input.Pointer().Pressed {
				g.note("game press")
			}
		})
		keyboard.OnType(app.Scene, func(r rune) { g.note("typed '" + string(r) + "'") })
		build(g)
		return nil
	})
	g.settle()
	return g
}

func (g *game) note(what string) { g.notes = append(g.notes, what) }

func (g *game) noter(what string) func() { return func() { g.note(what) } }

// place puts a control into a row of the screen, and notes when it gets the focus.
func (g *game) place(c ui.Control, name string, row int) {
	c.SetPos(geom.V(200, 30+60*row))
	focused := false
	c.OnState(func(s ui.State) {
		if s.Focused && !focused {
			g.note("focus " + name)
		}
		focused = s.Focused
	})
}

func (g *game) field(name string, row int, options ui.FieldOptions) ui.Field {
	f := ui.NewField(g.hud, name, options)
	g.place(f.Control, name, row)
	f.OnSubmit(func(text string) { g.note("submit " + text) })
	return f
}

func (g *game) settle() {
	g.t.Helper()
	g.Advance(4 * fakewindow.Interval)
	if g.Over {
		g.t.Fatal(g.Err)
	}
}

// do changes the game in a tick.
func (g *game) do(fn func()) {
	g.App.Post(fn)
	g.settle()
}

// expect checks the notes since its last call, in any order.
func (g *game) expect(notes ...string) {
	g.t.Helper()
	g.settle()
	slices.Sort(notes)
	slices.Sort(g.notes)
	if !slices.Equal(g.notes, notes) {
		g.t.Errorf("got %q, want %q", g.notes, notes)
	}
	g.notes = nil
}

// down presses a key such as "Shift+Tab" or "Control+KeyA", and types what a US keyboard would.
func (g *game) down(name string, repeat bool) desktop.Key {
	has := func(modifier string) bool { return strings.Contains(name, modifier+"+") }
	k := desktop.Key{Code: name[strings.LastIndex(name, "+")+1:], Down: true, Repeat: repeat, Shift: has("Shift"), Control: has("Control"), Alt: has("Alt")}
	if letter, ok := strings.CutPrefix(k.Code, "Key"); ok {
		k.Character = strings.ToLower(letter)
	}
	g.Event().Key(k)
	if k.Code == "Space" {
		g.Event().Text(" ")
	} else if k.Character != "" && !k.Control && !k.Alt {
		g.Event().Text(k.Character)
	}
	return k
}

func (g *game) up(k desktop.Key) {
	k.Down, k.Repeat = false, false
	g.Event().Key(k)
}

func (g *game) tap(names ...string) {
	for _, name := range names {
		g.up(g.down(name, false))
		g.settle()
	}
}

func (g *game) write(text string) {
	g.Event().Text(text)
	g.settle()
}

func (g *game) point(kind platform.EventKind, p geom.Vec) {
	g.mouse = p
	g.Event().Event(platform.Event{Kind: kind, ID: input.MouseID, Pos: p})
	g.settle()
}

func (g *game) click(x, y float32) {
	for _, kind := range []platform.EventKind{platform.PointerMove, platform.PointerDown, platform.PointerUp} {
		g.point(kind, geom.V(x, y))
	}
}

func (g *game) send(e platform.Event) {
	g.Event().Event(e)
	g.settle()
}

func (g *game) cursor() string {
	if g.Cursor == nil {
		return ""
	}
	return g.Cursor.Name
}

func (g *game) picture() *image.RGBA {
	canvas := g.Canvas()
	return &image.RGBA{Pix: bytes.Clone(canvas.Pix), Stride: canvas.Stride, Rect: canvas.Rect}
}

// difference returns the rectangle around the pixels that differ.
func difference(a, b *image.RGBA) (around image.Rectangle) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				around = around.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return around
}

// rest waits until the caret has stopped blinking, and checks that the game then sleeps.
func (g *game) rest() {
	g.t.Helper()
	g.Advance(6 * time.Second)
	wakes := g.Wakes
	g.Advance(time.Hour)
	want(g.t, "wakes in an idle hour", g.Wakes-wakes, 0)
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}
