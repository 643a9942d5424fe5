//go:build !js

package text_test

import (
	"image"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

func TestLettersAreWhatAReaderCounts(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	for s, want := range map[string]int{
		"": 0, "a b\tc": 5, "e\u0301x": 2, "👩🏽‍🚀🇯🇵": 2, "a\r\nb\n": 4, "مَرحبا": 5, "\u2068x\u2069\u200b": 1, "a" + strings.Repeat("\u0301", 100): 1,
	} {
		if got := text.New(layer, s, text.Style{}).Letters(); got != want {
			t.Errorf("%+q has %d letters, want %d", s, got, want)
		}
	}
	label := text.NewRich(layer, text.Style{}, text.Plain("e"), text.Plain("\u0301").Bold(), text.Icon(filled(g, 1, 1, red), "coins"))
	if label.Letters() != 2 || label.VisibleLetters() != -1 {
		t.Errorf("a letter and an image count as %d, with a limit of %d", label.Letters(), label.VisibleLetters())
	}
}

// changedBounds returns the box around the pixels that differ.
func changedBounds(a, b *image.RGBA) (box image.Rectangle) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func TestTypewriterAddsOneLetterAtATime(t *testing.T) {
	eachFont(t, func(t *testing.T, g *drowsetest.Game, font *text.Font) {
		style := text.Style{Font: font, Size: 20, Wrap: 100, Align: text.Center, Underline: true, Outline: 1, OutlineColor: red}
		label := at(g.App.NewLayer(), 10, 10, "AAA AAAAA مكتبنا AA", style)
		want, size := picture(g), label.Size()
		label.SetVisibleLetters(0)
		before := picture(g)
		if !drawnBounds(before).Empty() {
			t.Errorf("no letters cover %v", drawnBounds(before))
		}
		const letter = 36 * 40
		for n := 1; n <= label.Letters(); n++ {
			pixels := g.Count(func() { label.SetVisibleLetters(n); g.Settle() }).Pixels
			now := picture(g)
			if changed := changedBounds(before, now); changed.Dx() > 36 || pixels > 2*letter || label.Size() != size {
				t.Errorf("letter %d changes %v, repaints %d pixels, and makes the size %v", n, changed, pixels, label.Size())
			}
			before = now
		}
		if d := difference(before, want, want.Rect, 0); d > 0.02 || d > 0 && !strings.HasSuffix(t.Name(), "field") {
			t.Errorf("all letters differ from the label without a count by %.3f", d)
		}
		n := 0
		if allocs := testing.AllocsPerRun(label.Letters(), func() { label.SetVisibleLetters(n); g.Step(); n++ }); allocs > 0 {
			t.Errorf("a letter allocates %g times", allocs)
		}
		label.SetVisibleLetters(3)
		label.SetVisibleLetters(-5)
		if !equal(picture(g), want) || label.VisibleLetters() != -1 {
			t.Error("a negative count does not bring the whole label back")
		}
	})
}

func TestTypewriterFollowsTheReadingOrder(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	label := richAt(layer, 10, 10, text.Style{Size: 24}, text.Plain("שלום"), text.Icon(filled(g, 1, 1, green), ""), text.Plain("ab").Color(red))
	label.SetVisibleLetters(0)
	var moves string
	for n, before, last := 1, picture(g), 0; n <= label.Letters(); n++ {
		label.SetVisibleLetters(n)
		now := picture(g)
		changed := changedBounds(before, now)
		switch x := changed.Min.X; {
		case changed.Empty():
			moves += "0"
		case x < last:
			moves += "<"
		default:
			moves += ">"
		}
		before, last = now, changed.Min.X
	}
	if moves != "><<<<<>" {
		t.Errorf("the letters appeared in the directions %s", moves)
	}
}

func TestTypewriterKeepsItsCount(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	label := at(layer, 10, 10, "Hi", text.Style{})
	label.SetScale(geom.V(3, 3))
	want := picture(g)
	label.Remove()

	label = at(layer, 10, 10, "Other", text.Style{})
	label.SetVisibleLetters(0)
	g.Settle()
	label.SetScale(geom.V(3, 3))
	g.Settle()
	label.SetVisibleLetters(2)
	label.SetText("Hi there")
	if !equal(picture(g), want) {
		t.Error("two letters of a new text, at a new scale, differ from a label of those two")
	}
	if counts := g.Count(func() { label.SetVisibleLetters(2); g.Settle() }); counts.Ticks > 0 {
		t.Errorf("the same count costs %d ticks", counts.Ticks)
	}
}
