//go:build !js

package layout_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"pgregory.net/rapid"

	"github.com/drowse-engine/drowse/text/internal/layout"
	"github.com/drowse-engine/drowse/text/internal/native"
)

// typewriter makes every rune one wide, and kerns only AV.
type typewriter struct{}

func (typewriter) Advance(piece string, _ bool) float32 {
	return float32(utf8.RuneCountInString(piece))
}

func (typewriter) Boundaries(s string) []layout.Boundary { return native.Boundaries(s) }

func (typewriter) Kern(left, right rune) float32 {
	if left == 'A' && right == 'V' {
		return -0.5
	}
	return 0
}

func set(s string, wrap float32, align layout.Align) *layout.Block {
	var b layout.Block
	b.Set(s, typewriter{}, wrap, align)
	return &b
}

func pieces(line layout.Line) (texts []string) {
	for _, p := range line.Pieces {
		texts = append(texts, p.Text)
	}
	return texts
}

func TestLinesBreak(t *testing.T) {
	for _, c := range []struct {
		text string
		wrap float32
		want string
	}{
		{"one two three", 7, "one two|three"},
		{"one   two", 4, "one|two"},
		{"  indented", 5, "  ind|ented"},
		{"well-known -5", 8, "well-|known -5"},
		{"a\r\nb\rc\n\nd\u2028e\n", 0, "a|b|c||d|e|"},
		{"10\u00a0km far", 4, "10\u00a0k|m|far"},
		{"abcdefg", 3, "abc|def|g"},
		{"ab", 0.1, "a|b"},
		{"日本語。「改行」です", 3, "日本|語。|「改|行」で|す"},
		{"👩🏽‍🚀👩🏽‍🚀", 5, "👩🏽‍🚀|👩🏽‍🚀"},
		{"مرحبا بالعالم", 7, "مرحبا|بالعالم"},
		{"مرحبا", 3, "مرح|با"},
		{"AVAV", 3, "AVAV"},
		{"by \u2068Ann\u2069", 5, "by|Ann"},
	} {
		var lines []string
		for _, line := range set(c.text, c.wrap, layout.Natural).Lines {
			lines = append(lines, line.Text)
		}
		if got := strings.Join(lines, "|"); got != c.want {
			t.Errorf("%q in %g: got %q, want %q", c.text, c.wrap, got, c.want)
		}
	}
}

func limited(s string, wrap float32, lines int) *layout.Block {
	var b layout.Block
	b.SetRuns(s, typewriter{}, nil, wrap, layout.Justify, layout.Limit{Lines: lines, Ellipsis: "…"})
	return &b
}

// The wanted lines are from left to right.
func TestALimitEndsInAnEllipsis(t *testing.T) {
	for _, c := range []struct {
		text  string
		wrap  float32
		lines int
		want  string
	}{
		{"one two three", 7, 2, "one two|three"},
		{"one two three", 7, -1, "one two|three"},
		{"one two three", 10, 1, "one two t…"},
		{"one two three", 9, 1, "one two…"},
		{"one two three four", 7, 2, "one two|three…"},
		{"one\ntwo", 0, 1, "one…"},
		{"one\ntwo", 3, 1, "on…"},
		{"one\n\ntwo", 9, 2, "one|…"},
		{"one\n \n", 3, 1, "one"},
		{"ab", 0.1, 1, "…"},
		{"e\u0301e\u0301e\u0301", 4, 1, "e\u0301…"},
		{"🇯🇵🇫🇷🇳🇴", 4, 1, "🇯🇵…"},
		{"👩🏽‍🚀👩🏽‍🚀", 7, 1, "👩🏽‍🚀…"},
		{"אב גדהו", 6, 1, "…גד אב"},
		{"אב 12 גד", 6, 1, "…12 אב"},
		{"بك مَرحَبا", 8, 1, "…مَر بك"},
		{"a \u2068אב גדהו\u2069", 8, 1, "a \u2068…גד אב"},
		{"a אב cd", 5, 1, "a אב…"},
	} {
		var lines []string
		for _, line := range limited(c.text, c.wrap, c.lines).Lines {
			lines = append(lines, strings.Join(pieces(line), ""))
		}
		if got := strings.Join(lines, "|"); got != c.want {
			t.Errorf("%q in %d lines of %g: got %+q, want %+q", c.text, c.lines, c.wrap, got, c.want)
		}
	}
}

func TestALimitKeepsTheStartAndFits(t *testing.T) {
	words := rapid.SampledFrom([]string{"AVA", "b", " ", " ", "\t", "e\u0301", "12", "שלום", "مَرحبا", "श्री", "日本。", "\n", "\u2067", "\u2069"})
	for seed := range 2000 {
		text, wrap, lines := strings.Join(rapid.SliceOfN(words, 1, 12).Example(seed), ""), float32(5+seed%7), 1+seed%3
		b, kept := limited(text, wrap, lines), ""
		for _, line := range b.Lines {
			kept += line.Text
		}
		last, want := b.Lines[len(b.Lines)-1], text
		if last.Cut {
			want = text[:b.Cut]
		}
		if len(b.Lines) > lines || b.Width > wrap+0.1 || letters(kept) != letters(want) || last.Cut && len(set(text, wrap, layout.Left).Lines) <= lines {
			t.Fatalf("%+q in %d lines of %g became %+q, in %d lines of %g", text, lines, wrap, kept, len(b.Lines), b.Width)
		}
	}
}

func TestPiecesFromLeftToRight(t *testing.T) {
	for text, want := range map[string]string{
		"e\u0301x":            "e\u0301|x",
		"🇯🇵🇫🇷1️⃣👍🏽":           "🇯🇵|🇫🇷|1️⃣|👍🏽",
		"क्षत्रिय श्री":       "क्षत्रिय| |श्री",
		"مرحبا ١٢ بك":         "بك| |١|٢| |مرحبا",
		"a אב גד b":           "a| |גד| |אב| |b",
		"אב (a) 12%":          "1|2|%| |)|a|(| |אב",
		"\u2068אב!\u2069: 5x": "\u2068|!|אב|\u2069|:| |5|x",
		"\u202eab\u202cc":     "\u202e|b|a|\u202c|c",
	} {
		if got := strings.Join(pieces(set(text, 0, layout.Natural).Lines[0]), "|"); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAlignment(t *testing.T) {
	const text = "a b c dddddd\nאב"
	for align, want := range map[layout.Align][]float32{
		layout.Natural: {0, 0, 4}, layout.Left: {0, 0, 0}, layout.Center: {0.5, 0, 2}, layout.Right: {1, 0, 4}, layout.Justify: {0, 0, 7},
	} {
		var got []float32
		for _, line := range set(text, 9, align).Lines {
			got = append(got, line.X)
		}
		if !slices.Equal(got, want) {
			t.Errorf("alignment %d: lines begin at %v, want %v", align, got, want)
		}
	}
	if lines := set(text, 9, layout.Justify).Lines; lines[0].Pieces[4].X != 8 || lines[1].Width != 6 {
		t.Errorf("justified to %+v", lines)
	}
}

// The library's implementation passes Unicode's own conformance tests.
func TestDirectionsAgreeWithUnicode(t *testing.T) {
	alphabet := []rune("abאبـ12١۱ +-$%.,:!()[]\u200e\u200f\u2066\u2067\u2068\u2069")
	texts := rapid.SliceOfN(rapid.SampledFrom(alphabet), 1, 14)
	for seed := range 5000 {
		runes := append(texts.Example(seed), '!')
		var oracle bidi.Paragraph
		runs, want := oracle.Segment(runes, bidi.Neutral), 0
		for i := range runs.NumRuns() {
			if run := runs.Run(i); run.Level&1 != 0 {
				want += visible(runes[run.Start:run.End])
			}
		}
		got := 0
		for _, p := range set(string(runes), 0, layout.Natural).Lines[0].Pieces {
			if p.RTL() {
				got += visible([]rune(p.Text))
			}
		}
		if got != want {
			t.Fatalf("%+q: %d characters run from right to left, want %d", string(runes), got, want)
		}
	}
}

func visible(runes []rune) (n int) {
	for _, r := range runes {
		if r < 0x2000 {
			n++
		}
	}
	return n
}

func letters(s string) string {
	return string(slices.DeleteFunc([]rune(s), func(r rune) bool { return !unicode.In(r, unicode.Lu, unicode.Ll, unicode.Lo, unicode.Nd) }))
}

func FuzzNothingIsLostOrOverflows(f *testing.F) {
	f.Add("He said שלום (עולם) 25% to مصر\n日本語 👩🏽‍🚀 क्षत्रिय\u2067x", uint8(6))
	f.Add("a"+strings.Repeat("\u0301", 200)+strings.Repeat("\u2067(א", 200), uint8(50))
	f.Fuzz(func(t *testing.T, text string, wrap uint8) {
		text = strings.ToValidUTF8(text, "")
		var kept string
		for _, line := range set(text, float32(wrap), layout.Justify).Lines {
			if wrap > 0 && len(line.Pieces) > 1 && line.Width > float32(wrap)+0.1 {
				t.Errorf("%q is %g wide", line.Text, line.Width)
			}
			kept += line.Text
		}
		if letters(kept) != letters(text) {
			t.Errorf("%q became %q", text, kept)
		}
	})
}
