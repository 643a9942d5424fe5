package ui_test

import (
	"fmt"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/ui"
)

// contrast is WCAG's contrast ratio.
func contrast(a, b color.RGBA) float64 {
	luminance := func(c color.RGBA) (sum float64) {
		for i, v := range []uint8{c.R, c.G, c.B} {
			sum += []float64{0.2126, 0.7152, 0.0722}[i] * math.Pow(float64(v)/255, 2.2)
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

// pixelsChangedBy counts the pixels of the middle column that change clearly.
func pixelsChangedBy(g *drowsetest.Game, change func()) (n int) {
	before := g.Picture()
	change()
	g.Settle()
	after := g.Picture()
	for y, x := 0, after.Rect.Dx()/2; y < after.Rect.Dy(); y++ {
		if contrast(before.RGBAAt(x, y), after.RGBAAt(x, y)) >= 2.5 {
			n++
		}
	}
	return n
}

func TestTheFocusRingShowsInEveryTheme(t *testing.T) {
	defaults := ui.DefaultTheme()
	fills := []drowse.Color{defaults.Accent, defaults.Focus, drowse.White, drowse.Black, 0x2a9d8f, drowse.Transparent}
	for _, background := range []drowse.Color{drowse.White, 0x10131c} {
		g, hud := startWith(t, drowse.Config{Background: background}, drowsetest.Options{Size: geom.V(100, 60)})
		hud.SetPos(geom.V(50, 30))
		for _, ring := range []drowse.Color{defaults.Focus, 0x2a9d8f, 0x101040} {
			for _, fill := range fills {
				theme, size := defaults, geom.V(80, 44)
				theme.Accent, theme.Surface, theme.Focus = fill, fill, ring
				check := func(kind string, want int, c ui.Control) {
					if n := pixelsChangedBy(g, c.Focus); n < want {
						t.Errorf("a ring of %06x on a %s of %06x over %06x changes %d pixels of a column, want %d", ring, kind, fill, background, n, want)
					}
					c.Remove()
				}
				check("button", 4, ui.NewButton(hud, "", nil, ui.ButtonOptions{Size: size, Theme: &theme}).Control)
				// Half of a field's ring replaces its border.
				check("field", 2, ui.NewField(hud, "Name", ui.FieldOptions{Size: size, Theme: &theme}).Control)
			}
		}
	}
}

func TestADisabledControlKeepsItsPlace(t *testing.T) {
	for kind, add := range map[string]func(drowse.Parent) ui.Control{
		"button": func(p drowse.Parent) ui.Control { return buttonAt(p, "b", 0, 0, nil).Control },
		"field":  func(p drowse.Parent) ui.Control { return ui.NewField(p, "b", ui.FieldOptions{}).Control },
	} {
		t.Run(kind, func(t *testing.T) {
			g, hud := start(t)
			buttonAt(hud, "a", 60, 30, nil)
			b := add(hud)
			b.SetPos(geom.V(200, 100))
			buttonAt(hud, "c", 60, 170, nil)
			var keys []string
			g.App.OnUpdate(func(t drowse.Tick) {
				for _, key := range []drowse.Key{drowse.KeyEnter, drowse.KeySpace} {
					if t.Input.Pressed(key) {
						keys = append(keys, fmt.Sprint(key))
					}
				}
			})
			disableWhileFocused := func() {
				b.SetDisabled(false)
				b.Focus()
				g.Settle()
				b.SetDisabled(true)
				g.Settle()
			}
			disableWhileFocused()
			g.Tap(drowse.KeyEnter)
			g.Tap(drowse.KeySpace)
			same(t, "keys that reached the game", strings.Join(keys, " "), "Enter Space")
			b.SetDisabled(false)
			same(t, "focused when enabled again", b.State().Focused, true)

			disableWhileFocused()
			if n := pixelsChangedBy(g, func() { same(t, "next", g.Tab(), "c") }); n < 4 {
				t.Errorf("%d pixels of a column changed when the focus left, want the ring's 4", n)
			}
			same(t, "back, past it", g.ShiftTab(), "a")
			disableWhileFocused()
			same(t, "previous", g.ShiftTab(), "a")
		})
	}
}

func TestFocusOnTheFocusedControlDoesNotUndoALaterTab(t *testing.T) {
	g, hud := start(t)
	a, b := buttonAt(hud, "a", 100, 50, nil), buttonAt(hud, "b", 100, 100, nil)
	a.Focus()
	g.Settle()
	a.Focus()
	g.Tab()
	g.Settle()
	same(t, "focused", [2]bool{a.State().Focused, b.State().Focused}, [2]bool{false, true})
}
