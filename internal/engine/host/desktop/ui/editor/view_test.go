//go:build !js

package editor

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
)

func caretOf(e *Editor) geom.Vec { return e.View().Caret.Min.Round() }

func TestALineScrollsToItsCaret(t *testing.T) {
	e, _ := newEditor(t, device.Traits{}, "linux")
	corner := func() float32 { return e.View().Paragraphs[0].Corner.Round().X }
	press(e, "'012345678901234")
	want(t, "the caret at the end", caretOf(e).X, 10*digit)
	want(t, "the text's start", corner(), -5*digit)
	press(e, "Left Left")
	want(t, "after a move within the box", corner(), -5*digit)
	press(e, "Backspace")
	want(t, "after the text has shrunk", corner(), -4*digit)
	press(e, "Home")
	want(t, "at the start", corner(), 0)

	press(e, "End")
	e.View()
	press(e, "Control+Backspace '0 Control+a")
	want(t, "when a text that has shrunk is selected before it is shown", corner(), 0)

	setMarked(e, "|שלום")
	want(t, "the start of a Hebrew text", caretOf(e).X, 10*digit)
}

func TestALongLineScrollsEvenly(t *testing.T) {
	e, _ := newEditor(t, device.Traits{}, "linux")
	setMarked(e, strings.Repeat("0", 3*stride+3)+"|")
	e.View()
	for i := range 9 {
		press(e, "Left")
		want(t, "the caret", caretOf(e).X, float32((9-i)*digit))
	}
	for i := range 9 {
		press(e, "Right")
		want(t, "the caret", caretOf(e).X, float32((2+i)*digit))
	}
}

func TestLinesScroll(t *testing.T) {
	e, _ := newEditor(t, device.Traits{Multiline: true}, "linux")
	first := func() string { return e.View().Paragraphs[0].Text }
	setMarked(e, "0\n1\n2|")
	want(t, "the wheel is used by a text that fits", e.Wheel(100), false)
	setMarked(e, "0\n1\n2\n3\n4\n5|")
	want(t, "the caret", caretOf(e), geom.V(digit, 2*lineHeight))
	want(t, "the first line", first(), "3")
	press(e, "Up Up Up")
	want(t, "the first line", first(), "2")
	want(t, "the wheel is used", e.Wheel(-1.5*lineHeight), true)
	want(t, "the first line", e.View().Paragraphs[0], device.PlacedText{Text: "0", Corner: geom.V(0, -lineHeight/2)})
	e.Wheel(1000)
	want(t, "the first line at the end", first(), "3")
	want(t, "the caret is scrolled away", e.View().Caret, geom.Rect{})
	press(e, "Control+End Backspace Backspace")
	want(t, "the first line after one has gone", first(), "2")
	e.Rewind()
	want(t, "the first line at rest", first(), "0")

	setMarked(e, "01234567890|")
	press(e, "Left")
	want(t, "the caret where a line wraps", caretOf(e), geom.V(0, lineHeight))
	press(e, "Up End")
	want(t, "the caret at the end of that line", caretOf(e), geom.V(10*digit, 0))
}

func TestTheSelectionFollowsTheLetters(t *testing.T) {
	e, _ := newEditor(t, device.Traits{Multiline: true}, "linux")
	setMarked(e, "01^23\n\n01|23")
	rects := e.View().Selection
	if len(rects) != 3 {
		t.Fatalf("three lines have the selection %v", rects)
	}
	want(t, "the first corner", rects[0].Min.Round(), geom.V(2*digit, 0))
	want(t, "the empty line", rects[1].Size().Round(), geom.V(lineHeight/4, lineHeight))
	want(t, "the last corner", rects[2].Max.Round(), geom.V(2*digit, 3*lineHeight))
	want(t, "the caret", e.View().Caret, geom.Rect{})

	setMarked(e, "a^bאב|גד")
	want(t, "parts across a change of direction", len(e.View().Selection), 2)
}

func TestTheMouseSelects(t *testing.T) {
	e, _ := newEditor(t, device.Traits{Multiline: true}, "linux")
	e.SetText("012 345\n67 89\n0\n1\n2")
	e.Rewind()
	at := func(column, line float32) geom.Vec { return geom.V(column*digit, (line+0.5)*lineHeight) }
	check := func(what, selected string) {
		t.Helper()
		want(t, what, strings.TrimSuffix(marked(e), "\n0\n1\n2"), selected)
	}
	e.Press(at(1.4, 0), 1, false)
	check("a click", "0|12 345\n67 89")
	e.Drag(at(1.6, 1))
	check("a drag", "0^12 345\n67| 89")
	e.Release()
	e.Drag(at(0, 0))
	e.Press(at(9, 0), 1, true)
	check("Shift and a click past the end", "0^12 345|\n67 89")
	e.Press(at(1.9, 1), 2, false)
	check("a double click", "012 345\n^67| 89")
	e.Drag(at(5, 0))
	check("a drag by words", "012 |345\n67^ 89")
	e.Press(at(1, 1), 3, false)
	check("a triple click", "012 345\n^67 89|")

	e.Press(at(0, 2), 1, false)
	e.Drag(at(5, 3))
	pulls := 0
	for ; e.Pulling() && pulls < 10; pulls++ {
		e.Pull()
	}
	want(t, "pulls", pulls, 1)
	want(t, "a drag below the box", marked(e), "012 345\n67 89\n^0\n1\n2|")
}

func TestAKeyLaysOutLittleOfALongText(t *testing.T) {
	for _, traits := range []device.Traits{{}, {Multiline: true}} {
		for _, unit := range []string{"word ", "a line\n", "é"} {
			e, b := newEditor(t, traits, "linux")
			b.clipboard = strings.Repeat(unit, 200_000)
			for _, key := range []string{"Control+v", "'x", "PageUp", "Control+Home", "'x", "Control+a", "Delete", "Control+z"} {
				b.laidOut = 0
				press(e, key)
				e.View()
				if b.laidOut > 3*maxBlock {
					t.Errorf("%s in many of %q laid out %d bytes", key, unit, b.laidOut)
				}
			}
		}
	}
}

func TestALongParagraphHasNoGaps(t *testing.T) {
	e, _ := newEditor(t, device.Traits{Multiline: true}, "linux")
	for _, s := range []string{strings.Repeat("0", maxBlock), strings.Repeat("0", 2*maxBlock+1), strings.Repeat("e\u0301é ", maxBlock/2)} {
		e.SetText("\n" + s)
		r, end := e.rowAt(spot{at: 1}), 1
		for moved := 1; moved == 1; r, moved = e.below(r, 1) {
			if r.start().at != end || e.rowAt(r.start()).start() != r.start() || e.rowAt(r.end()).start() != r.start() {
				t.Fatalf("the row %d to %d follows %d, or is not found by its ends", r.start().at, r.end().at, end)
			}
			end = r.end().at
		}
		want(t, "the end of the last row", end, len(e.text))
	}
}

// Whatever is done, the caret stays in view and between runes, and undoing it all gives the first text back.
func TestRandomEditing(t *testing.T) {
	keys := strings.Fields("Left Right Up Down Home End PageUp PageDown Backspace Delete a x c v z y k e")
	modifiers := []string{"", "", "Shift+", "Control+", "Control+Shift+", "Meta+", "Alt+"}
	texts := []string{"a", " ", "   ", "\n", "\t", "word word", "\u0301", "\u200d", family, "🇩", "שלום", "سلام", "\u202e", "12", "東京", "\u00ad"}
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		e, b := newEditor(t, device.Traits{Multiline: seed%2 == 0, Secret: seed == 1}, []string{"linux", "windows", "darwin"}[seed%3])
		e.SetText("start")
		for range 400 {
			p := geom.V(random.IntN(160)-30, random.IntN(120)-30)
			switch random.IntN(8) {
			case 0, 1:
				e.Type(texts[random.IntN(len(texts))])
			case 2:
				e.Press(p, 1+random.IntN(3), random.IntN(4) == 0)
			case 3:
				e.Wheel(p.Y)
				e.Drag(p)
			default:
				press(e, modifiers[random.IntN(len(modifiers))]+keys[random.IntN(len(keys))])
			}
			follows, view := e.scroll.follow && e.anchor == e.caret.at, e.View()
			if !utf8.ValidString(marked(e)) || follows && (view.Caret.Size().Y == 0 || !view.Caret.In(geom.Rect{Max: b.room}.Grow(0.5))) {
				t.Fatalf("seed %d: %q has its caret at %v", seed, marked(e), view.Caret)
			}
		}
		for len(e.history.done) > 0 {
			e.undo()
		}
		want(t, "after undoing everything", e.Text(), "start")
	}
}
