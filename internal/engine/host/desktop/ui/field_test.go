//go:build !js

package ui_test

import (
	"image"
	"image/color"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/ui"
)

// playField starts a game with one field, whose text begins at an x of 68, and whose center has a y of 90.
func playField(t *testing.T, text string, options ui.FieldOptions, args ...string) (g *game, f ui.Field) {
	g = play(t, func(g *game) {
		f = g.field("field", 1, options)
		f.SetText(text)
	}, args...)
	return g, f
}

func TestAFieldTakesTheKeyboard(t *testing.T) {
	g, f := playField(t, "old", ui.FieldOptions{})
	held := false
	g.do(func() { g.App.OnUpdate(func(t drowse.Tick) { held = t.Input.Down("KeyW") }) })
	g.down("KeyW", false)
	g.expect("game KeyW", "typed 'w'")
	g.tap("Tab")
	want(t, "the game still holds W", held, false)

	g.tap("KeyH", "Space", "KeyW", "Backspace", "ArrowUp", "End")
	g.Event().Key(desktop.Key{Code: "KeyA", Character: "a", Down: true, Control: true, Alt: true}) // AltGr on Windows
	g.write("ą")
	g.down("Enter", false)
	g.down("Enter", true)
	g.expect("focus field", "submit h ą")
	g.tap("Escape")
	g.expect()
	g.tap("KeyW")
	g.expect("game KeyW", "typed 'w'")
	want(t, "the text", f.Text(), "h ą")
}

func TestEnterInSeveralLines(t *testing.T) {
	g, _ := playField(t, "a", ui.FieldOptions{Lines: 3})
	g.tap("Tab", "Enter", "KeyB", "Control+Enter")
	g.expect("focus field", "submit a\nb")
}

func TestTheNumberPadMovesUnlessItTypes(t *testing.T) {
	g, f := playField(t, "ab", ui.FieldOptions{})
	g.do(f.Focus)
	g.tap("Numpad4")
	k := g.down("Numpad4", false)
	g.write("4")
	g.up(k)
	g.tap("KeyX")
	want(t, "the text", f.Text(), "a4xb")
}

func TestTheGameMayChangeTheTextAsItIsTyped(t *testing.T) {
	g, f := playField(t, "", ui.FieldOptions{})
	g.do(func() {
		f.Focus()
		f.OnSubmit(func(string) { f.SetText("") })
	})
	for _, key := range []string{"KeyA", "Enter", "KeyB"} { // all before one tick
		g.up(g.down(key, false))
	}
	g.tap("KeyC")
	g.expect("focus field", "submit a")
	want(t, "what was typed ahead", f.Text(), "bc")

	g.do(func() { f.OnChange(func(s string) { f.SetText(strings.ToUpper(s)) }) })
	frames := g.Frames
	g.tap("KeyD")
	want(t, "the text", f.Text(), "BCD")
	want(t, "frames, of which none may show the small letter", g.Frames-frames, 1)

	g.do(func() { f.OnChange(func(string) { f.Remove() }) })
	g.point(platform.PointerDown, geom.V(200, 90))
	g.tap("KeyE")
	g.point(platform.PointerMove, geom.V(10, 10))
	g.point(platform.PointerUp, geom.V(10, 10))
	g.tap("KeyW")
	g.expect("game KeyW", "typed 'w'")
	g.rest()
}

func TestTheMouseInAField(t *testing.T) {
	for _, ratio := range []string{"1", "2"} {
		g, f := playField(t, "0123 5678", ui.FieldOptions{}, "--pixel-ratio="+ratio) // a digit is 10 wide, and a space 5
		copied := func() string {
			g.Copied = ""
			g.tap("Control+KeyC")
			return g.Copied
		}
		g.click(88, 90)
		g.expect("focus field")
		g.down("Shift+ShiftLeft", false)
		g.click(123, 90)
		g.up(desktop.Key{Code: "ShiftLeft", Shift: true})
		want(t, "Shift and a click", copied(), "23 5")
		g.click(140, 90)
		g.click(140, 90)
		g.tap("Control+KeyC")
		want(t, "a double click", g.Copied, "5678")
		g.Advance(time.Second)
		g.click(140, 90)
		want(t, "a later click", copied(), "")

		g.do(func() { f.SetText(strings.Repeat("0", 100)) })
		g.tap("Home")
		g.point(platform.PointerDown, geom.V(78, 90))
		g.point(platform.PointerMove, geom.V(395, 250))
		want(t, "the cursor of a drag", g.cursor(), "text")
		g.rest()
		g.point(platform.PointerUp, g.mouse)
		want(t, "letters in a drag that is held outside", len(copied()), 99)

		g.click(200, 250)
		g.tap("KeyW")
		g.expect("game press", "game KeyW", "typed 'w'")
	}
}

func TestTheWheelScrollsAFieldOrWhatIsAroundIt(t *testing.T) {
	g, f := playField(t, "1\n2", ui.FieldOptions{Lines: 2})
	g.do(func() { f.OnWheel(func(geom.Vec) bool { g.note("wheel"); return true }) })
	g.click(200, 80)
	g.send(platform.Event{Kind: platform.Wheel, Pos: geom.V(0, 100)})
	g.expect("focus field", "wheel")

	g.do(func() { f.SetText("1\n2\n3\n4") })
	g.send(platform.Event{Kind: platform.Wheel, Pos: geom.V(0, -22.5)})
	g.Advance(time.Second)
	g.click(200, 80)
	g.tap("KeyX")
	g.expect()
	want(t, "the text", f.Text(), "1\n2x\n3\n4")
}

func TestAClickFindsTheLinesOfAResizedField(t *testing.T) {
	g, f := playField(t, "0000 1111 2222", ui.FieldOptions{Lines: 2})
	g.tap("Tab", "Escape")
	g.do(func() { f.SetSize(geom.V(124, 69)) })
	g.click(160, 100)
	g.tap("KeyX")
	want(t, "the text", f.Text(), "0000 1111 2x222")
}

func TestTheCaretBlinksForAWhile(t *testing.T) {
	g, f := playField(t, "some text", ui.FieldOptions{})
	g.do(f.Focus)
	lit, frames, painted := g.picture(), g.Frames, 0
	g.do(func() { inspect.Watch(g.App, func(r *inspect.Report) { painted += r.Pixels }) })
	g.Advance(time.Second / 2)
	caret := difference(lit, g.picture())
	if caret.Dx() != 1 || caret.Dy() < 18 || caret.Dy() > 24 {
		t.Errorf("a blink changed %v", caret)
	}
	want(t, "the caret's color", lit.RGBAAt(caret.Min.X, caret.Min.Y), color.RGBA{0xf2, 0xf5, 0xff, 0xff})
	if painted > 4*caret.Dy() {
		t.Errorf("a blink repainted %d pixels", painted)
	}
	g.rest()
	want(t, "frames", g.Frames-frames, 10)
	want(t, "the change from the lit caret", difference(lit, g.picture()), image.Rectangle{})

	g.tap("End")
	g.Advance(time.Second / 2)
	g.send(platform.Event{Kind: platform.StateChange, State: platform.Unfocused})
	frames = g.Frames
	g.rest()
	want(t, "frames in the background", g.Frames-frames, 0)
	want(t, "the change in the background", difference(lit, g.picture()), image.Rectangle{})
}

func TestNoLetterMovesAsEditingBegins(t *testing.T) {
	for _, c := range []struct {
		text    string
		options ui.FieldOptions
	}{
		{"Waves", ui.FieldOptions{}}, {"שלום", ui.FieldOptions{}}, {"", ui.FieldOptions{Placeholder: "Name"}}, {"pässword", ui.FieldOptions{Secret: true}},
		{"One\nand a second paragraph that is wrapped\nthree", ui.FieldOptions{Lines: 4}},
	} {
		for _, ratio := range []string{"1", "1.5"} {
			g, f := playField(t, c.text, c.options, "--pixel-ratio="+ratio)
			inside := func() *image.RGBA {
				r, scale := f.Bounds().Grow(-8), f.PixelScale()
				r.Min, r.Max = f.ToScreen(f.FromWorld(r.Min)).Scale(scale), f.ToScreen(f.FromWorld(r.Max)).Scale(scale)
				part := g.picture().SubImage(image.Rect(int(r.Min.X), int(r.Min.Y), int(r.Max.X), int(r.Max.Y))).(*image.RGBA)
				part.Rect = part.Rect.Sub(part.Rect.Min)
				return part
			}
			before := inside()
			g.do(f.Focus)
			if changed := difference(before, inside()); changed.Empty() || changed.Dx() > 2 {
				t.Errorf("%q at the ratio %s changed in %v, which is no caret", c.text, ratio, changed)
			}
		}
	}
}

// The damage law: a picture that was patched equals one that is painted anew.
func TestEditingLeavesNoTraces(t *testing.T) {
	for _, lines := range []int{1, 3} {
		g, f := playField(t, "", ui.FieldOptions{Lines: lines, Placeholder: "Say something"}, "--pixel-ratio=1.25")
		g.Copied = strings.Repeat("Quick jigs, שלום and AVA fly.\n", 4)
		g.do(f.Focus)
		for _, key := range strings.Fields("KeyJ Control+KeyV Shift+ArrowUp Control+Shift+ArrowLeft KeyF Control+Home Control+KeyA resize Delete Control+KeyZ Escape") {
			if key == "resize" {
				g.do(func() { f.SetSize(geom.V(200, 80)) })
			} else {
				g.tap(key)
			}
			patched := g.picture()
			for _, background := range []drowse.Color{0x010101, 0} {
				g.App.Post(func() { g.App.SetBackground(background) })
				g.settle()
			}
			want(t, "traces after "+key, difference(patched, g.picture()), image.Rectangle{})
		}
	}
}
