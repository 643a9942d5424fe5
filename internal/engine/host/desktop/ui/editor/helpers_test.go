//go:build !js

package editor

import (
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	owners "github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/text"
)

// A test's box has the real layout. Its digits are this wide, and it has room for ten of them in each of three lines.
const (
	digit      = 10
	lineHeight = 20
)

type box struct {
	typesetter device.Typesetter
	room       geom.Vec
	laidOut    int // bytes
	clipboard  string
}

func (b *box) Typeset(s string) device.Paragraph {
	b.laidOut += len(s)
	return b.typesetter.Typeset(s)
}

func (b *box) Room() geom.Vec           { return b.room }
func (*box) Locate(p geom.Vec) geom.Vec { return p }
func (*box) Touched()                   {}
func (b *box) Clipboard() string        { return b.clipboard }
func (b *box) SetClipboard(s string)    { b.clipboard = s }

func newEditor(t *testing.T, traits device.Traits, system string) (*Editor, *box) {
	b := &box{room: geom.V(10*digit, lineHeight)}
	drowsetest.Run(t, drowse.Config{Size: geom.V(8, 8)}, func(app *drowse.App) error {
		style := text.Style{Size: 100 * digit / text.Measure(app.Scene, "0", text.Style{Size: 100}).X}
		style.LineHeight = lineHeight / style.Size
		if traits.Multiline {
			style.Wrap, b.room.Y = b.room.X, 3*lineHeight
		}
		b.typesetter = owners.OwnerOf(text.New(app.NewLayer(), "", style).Node).(device.Typesetter)
		return nil
	}, drowsetest.Options{})
	return New(b, &traits, b, system), b
}

// marked returns the text with "|" at the caret, and "^" at the other end of a selection.
func marked(e *Editor) string {
	from, to := e.selection()
	switch {
	case from == to:
		return e.text[:from] + "|" + e.text[from:]
	case e.anchor == from:
		return e.text[:from] + "^" + e.text[from:to] + "|" + e.text[to:]
	}
	return e.text[:from] + "|" + e.text[from:to] + "^" + e.text[to:]
}

// setMarked is the inverse of marked.
func setMarked(e *Editor, s string) {
	caret, anchor := strings.Index(strings.Replace(s, "^", "", 1), "|"), strings.Index(strings.Replace(s, "|", "", 1), "^")
	if anchor < 0 {
		anchor = caret
	}
	e.history = history{}
	e.SetText(strings.NewReplacer("^", "", "|", "").Replace(s))
	e.selectRange(anchor, spot{at: caret})
}

// press takes keys such as "Shift+Home" and "Control+a", and texts such as "'hi_there", which it types with spaces for "_".
func press(e *Editor, keys string) {
	for key := range strings.FieldsSeq(keys) {
		if typed, ok := strings.CutPrefix(key, "'"); ok {
			for _, r := range strings.ReplaceAll(typed, "_", " ") {
				e.Type(string(r))
			}
			continue
		}
		has := func(modifier string) bool { return strings.Contains(key, modifier+"+") }
		k := desktop.Key{Code: key[strings.LastIndex(key, "+")+1:], Down: true, Shift: has("Shift"), Control: has("Control"), Alt: has("Alt"), Meta: has("Meta")}
		if len(k.Code) == 1 {
			k.Character, k.Code = k.Code, "Key"+strings.ToUpper(k.Code)
		} else if slices.Contains([]string{"Left", "Right", "Up", "Down"}, k.Code) {
			k.Code = "Arrow" + k.Code
		}
		e.Key(k)
	}
}

type step struct{ before, keys, after string }

func checkSteps(t *testing.T, e *Editor, steps []step) {
	t.Helper()
	for _, s := range steps {
		setMarked(e, s.before)
		press(e, s.keys)
		if got := marked(e); got != s.after {
			t.Errorf("%q and %s gave %q, want %q", s.before, s.keys, got, s.after)
		}
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}
