package text_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/text"
)

func TestFormat(t *testing.T) {
	plain, img := text.Plain, &drowse.Image{}
	tags := text.Tags{"gold": plain("").Color(1).Size(20), "red": plain("").Color(2), "shop": plain("").Link("shop"), "coin": text.Icon(img, "coins"), "i": plain("").Color(3)}
	const player = "[b]{1}[/b][coin]"
	for format, want := range map[string][]text.Span{
		"":                               nil,
		"a [b]b [u]c[/u][/b][s]d[/s]":    {plain("a "), plain("b ").Bold(), plain("c").Bold().Underline(), plain("d").Strikeout()},
		"[gold]a[red]b[/red][/gold]":     {plain("a").Color(1).Size(20), plain("b").Color(2).Size(20)},
		"[shop]{1} [coin][/shop]":        {plain("12").Isolate().Link("shop"), plain(" ").Link("shop"), text.Icon(img, "coins").Link("shop")},
		"[i]{0}[/i]":                     {plain(player).Isolate().Color(3)},
		"[[b]{{0}":                       {plain("["), plain("b]{"), plain("0}")},
		"[b]a [x]b[/x] [/u] {2} {-1} {}": {plain("[b]a [x]b[/x] [/u] {2} {-1} {}")},
		"[b][u]a[/b][/u]":                {plain("[u]a").Bold(), plain("[/u]")},
		"a[] [b} {0] [":                  {plain("a[] [b} {0] [")},
	} {
		if got := tags.Format(format, player, "12"); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", format, got, want)
		}
	}
}

func FuzzArgumentsAreNeverMarkup(f *testing.F) {
	f.Add("[b]{0}[/b] {0}[", "[/b][u]")
	f.Add("[{0}]x[/{0}]", "b")
	f.Add(strings.Repeat("[b]", 40_000)+"{0}", "{0}")
	f.Fuzz(func(t *testing.T, format, argument string) {
		const marker = "\x00marker"
		if strings.Contains(format, marker) {
			return
		}
		if got, want := len(text.Tags(nil).Format(format, argument)), len(text.Tags(nil).Format(format, marker)); got != want {
			t.Errorf("%q gives %d spans, and another argument %d", argument, got, want)
		}
	})
}
