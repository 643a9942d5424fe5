//go:build !js

package text_test

import (
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

func TestACutLabelLooksLikeItsStartAndAnEllipsis(t *testing.T) {
	eachFont(t, func(t *testing.T, g *drowsetest.Game, font *text.Font) {
		want := "AAAA\nA…"
		if name := t.Name(); strings.HasSuffix(name, "bitmap") || strings.HasSuffix(name, "loaded_field") {
			want = "AAAA\nA..."
		}
		layer, style := g.App.NewLayer(), text.Style{Font: font, Size: 20, Color: blue}
		short := at(layer, 10, 10, want, style)
		size, wanted := short.Size(), picture(g)
		short.Remove()

		const whole = "AAAA\nA\nAA"
		style.MaxLines = 2
		label := at(layer, 10, 10, whole, style)
		for _, kind := range []string{"plain", "rich"} {
			if d := difference(picture(g), wanted, wanted.Rect, 1); d > 0.005 || label.Size().Dist(size) > 0.01 || label.Text() != whole {
				t.Errorf("%s: %q differs by %.3f, and measures %v, want %v", kind, label.Text(), d, label.Size(), size)
			}
			label.SetSpans(text.Plain(whole[:2]), text.Plain(whole[2:]))
		}
		if got := text.Measure(g.App.Scene, whole, style); got != label.Size() {
			t.Errorf("Measure gives %v, want %v", got, label.Size())
		}
	})
}

func TestTheEllipsisFollowsTheSpanBeforeIt(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	style := text.Style{Wrap: 100, MaxLines: 1}
	big := func(s string) text.Span { return text.Plain(s).Color(red).Size(30) }
	label := richAt(layer, 10, 10, style, text.Plain("a "), big("b"), text.Plain("\nc").Size(60))
	got := picture(g)
	label.SetSpans(text.Plain("a "), big("b…"))
	if d := difference(got, picture(g), got.Rect, 1); d > 0.005 || boundsOf(got, red) != boundsOf(picture(g), red) {
		t.Errorf("after a large red letter it differs by %.3f", d)
	}

	icon := text.Icon(filled(g, 8, 8, green), "icon")
	label.SetSpans(icon, icon, icon, icon, icon, icon, icon)
	got = picture(g)
	label.SetSpans(icon, icon, icon, icon, icon, text.Plain("…"))
	if !equal(got, picture(g)) {
		t.Error("after images it is not a plain ellipsis")
	}
}

func TestATypewriterReachesTheEllipsis(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	label := at(layer, 10, 10, "abc\ndef", text.Style{MaxLines: 1})
	whole := picture(g)
	for n := range label.Letters() + 1 {
		label.SetVisibleLetters(n)
		if got := equal(picture(g), whole); got != (n > 3) || label.Letters() != 7 {
			t.Errorf("with %d of %d letters, all is shown: %v", n, label.Letters(), got)
		}
	}
}

func TestACutLinkCoversWhatIsShown(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	label := richAt(layer, 10, 10, text.Style{Wrap: 80, MaxLines: 1}, text.Plain("See "), text.Plain("the large map").Link("map"), text.Plain(" or pay").Link("pay"))
	var clicked string
	label.OnLinkClick(func(value string) { clicked += value })
	g.Settle()
	g.Click(geom.V(10+label.Size().X-3, 20))
	if links := label.Links(); clicked != "map" || len(links[0].Rects()) != 1 || len(links[1].Rects()) != 0 || links[0].Text() != "the large map" {
		t.Errorf("the ellipsis clicks %q, and the links cover %v and %v", clicked, links[0].Rects(), links[1].Rects())
	}
}

func TestCuttingAllocatesNothing(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	style := text.Style{Wrap: 60, MaxLines: 1}
	plain, rich := at(layer, 10, 10, "", style), richAt(layer, 10, 40, style)
	texts, n := [...]string{"A very long name", "שלום עולם שלום"}, 0
	frame := func() {
		n++
		plain.SetStyle(style)
		plain.SetText(texts[n/2%2])
		rich.SetSpans(text.Plain(texts[n/2%2]).Color(red))
		g.Step()
	}
	for range 8 {
		frame()
	}
	if got := testing.AllocsPerRun(20, frame); got != 0 {
		t.Errorf("a frame allocates %v times", got)
	}
}

func TestStringIsALabelsText(t *testing.T) {
	g, layer := start(t, drowsetest.Options{})
	spans := text.Tags{"coin": text.Icon(filled(g, 8, 8, green), "coins")}.Format("[b]{0}[/b] has 5 [coin]", "דנה")
	if got, label := text.String(spans...), text.NewRich(layer, text.Style{}, spans...); got != "דנה has 5 coins" || got != label.Text() {
		t.Errorf("got %q, and the label has %q", got, label.Text())
	}
}
