//go:build !js

package text_test

import (
	"strconv"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/text"
)

func TestEqualSpansCostNothing(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	coin, changes := filled(g, 2, 2, green), 0
	label := text.NewRich(layer, text.Style{})
	set := func() { label.SetSpans(text.Plain("12").Bold().Link("a"), text.Icon(coin, "coins")); _ = label.Text() }
	set()
	label.OnLinksChange(func() { changes++ })
	g.Settle()
	if allocs, counts := testing.AllocsPerRun(10, set), g.Count(g.Settle); allocs > 0 || counts.Ticks > 0 || changes > 0 {
		t.Errorf("%g allocations, %d ticks and %d changes", allocs, counts.Ticks, changes)
	}
}

func TestRichCounterNeedsNoPixelsAndNoMemory(t *testing.T) {
	eachFont(t, func(t *testing.T, g *drowsetest.Game, font *text.Font) {
		tags := text.Tags{"gold": text.Plain("").Color(red).Link("gold"), "coin": text.Icon(filled(g, 2, 2, green), "coins")}
		label, seen := richAt(g.App.NewLayer(), 10, 10, text.Style{Font: font, Size: 16, Outline: 1}), pictures{}
		label.OnLinkClick(func(string) {})
		var spans []text.Span
		show := func(number string) {
			spans = tags.Append(spans[:0], "A [b][gold]{0}[/gold][/b] [coin] عد[b]د[/b]", number)
			label.SetSpans(spans...)
			g.Step()
		}
		show("0123456789")
		seen.add(label)
		var numbers []string
		for n := range 40 {
			numbers = append(numbers, strconv.Itoa(n*n*n*(n%3)))
			show(numbers[n])
		}
		n := 0
		if allocs := testing.AllocsPerRun(39, func() { show(numbers[n]); n++ }); allocs > 0 || seen.add(label) > 0 {
			t.Errorf("a frame allocates %g times, or needs new pictures", allocs)
		}
	})
}

func TestCountersRepaintOnlyTheirDigits(t *testing.T) {
	const words = "coins in the great vault"
	for name, show := range map[string]func(*text.Label, string){
		"plain, left":  func(l *text.Label, n string) { l.SetText(words + " " + n) },
		"spans, left":  func(l *text.Label, n string) { l.SetSpans(text.Plain(words+" ").Italic(), text.Plain(n).Bold()) },
		"plain, right": func(l *text.Label, n string) { l.SetOrigin(geom.V(1, 0)); l.SetText(n + " " + words) },
		"spans, right": func(l *text.Label, n string) {
			l.SetOrigin(geom.V(1, 0))
			l.SetSpans(text.Plain(n).Color(red), text.Plain(" "+words))
		},
	} {
		g, layer := start(t, drowsetest.Options{Size: geom.V(1200, 400)})
		// These digits are whole pixels wide. With others, a word may round to the next pixel when a digit comes before it.
		label := at(layer, 600, 10, "", text.Style{Font: text.Family("monospace"), Size: 30, Outline: 1, Shadow: geom.V(1, 1)})
		show(label, "1000")
		g.Settle()
		digit := 20 * 30
		for _, step := range []struct {
			number string
			digits int
		}{{"1001", 1}, {"1021", 1}, {"999", 4}, {"1000", 4}, {"7", 4}, {"42", 2}} {
			if got := g.Count(func() { show(label, step.number); g.Settle() }).Pixels; got == 0 || got > 2*step.digits*digit {
				t.Errorf("%s: %s repaints %d pixels, and a digit has %d", name, step.number, got, digit)
			}
		}
	}
}

// resizes is a layout that counts how often it is told of a new size.
type resizes int

func (*resizes) Adopted(drowse.Node)   {}
func (*resizes) Edited(drowse.Node)    {}
func (r *resizes) Resized(drowse.Node) { *r++ }

func TestALayoutIsToldOfSpansButNotOfLetters(t *testing.T) {
	_, layer := start(t, drowsetest.Options{})
	group, told := layer.NewGroup(), resizes(0)
	layout.SetArranger(group.Node, &told)
	label := text.New(group, "", text.Style{Size: 20, LineHeight: 1})
	label.SetSpans(text.Plain("שלום "), text.Plain("world").Bold().Link("world"))
	for _, n := range []int{0, 3, -1} {
		label.SetVisibleLetters(n)
	}
	if told != 1 {
		t.Errorf("the layout was told %d times", told)
	}
	fitted, _ := layout.OwnerOf(label.Node).(layout.Text)
	label.SetPos(fitted.Fit(geom.XYWH(0, 0, 70, 40)))
	if got := label.Links()[0].Bounds(); fitted.String() != "שלום world" || got.Min.Y != 20 || got.Max.Round().X != 70 {
		t.Errorf("wrapped and aligned to the right, the link of %q covers %v", fitted.String(), got)
	}
}

func BenchmarkSetSpans(b *testing.B) {
	g, layer := start(b, drowsetest.Options{})
	label, coin, numbers := text.NewRich(layer, text.Style{}), filled(g, 2, 2, green), [2]string{"12345", "67890"}
	b.ReportAllocs()
	for n := 0; b.Loop(); n++ {
		label.SetSpans(text.Plain("Score: "), text.Plain(numbers[n%2]).Bold(), text.Icon(coin, "coins"))
	}
}
