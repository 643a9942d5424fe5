// Text says good night in twelve languages, with outlines, shadows, rich text and a typewriter.
// Follow the link for more scripts: joined, right to left, and without spaces.
package main

import (
	"image"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

var config = drowse.Config{Title: "Text", Size: geom.V(640, 360), Background: 0x1f1d3d}

func main() { drowse.Run(config, setup) }

var pages = [][]string{
	{"Good night!", "Καληνύχτα!", "Добраніч!", "İyi geceler!"},
	{"تصبح على خير", "לילה טוב", "शुभ रात्रि", "ราตรีสวัสดิ์"},
	{"おやすみ 🌙", "晚安 💤", "잘 자요", "Ngủ ngon!"},
}

var styles = []text.Style{
	{Size: 40, Bold: true, Color: 0xffcb57, Shadow: geom.V(0, 4), ShadowColor: 0x1f1d3d},
	{Size: 40, Italic: true, Color: 0x7fdca4},
	{Size: 40, Bold: true, Color: 0x35315e, Outline: 3, OutlineColor: 0xf5a3c7},
	{Size: 40, Color: 0xfff4dc, ShadowBlur: 14, ShadowColor: 0x6fc3f7},
}

const note = "Labels are [b]sharp on any screen[/b], and share a draw call with the sprites. " +
	"Spans add [green]colors[/green], [i]styles[/i] and images [moon], and a name like {0} stays as it was typed. [more]More scripts[/more]"

func setup(app *drowse.App) error {
	layer := app.NewLayer()
	var labels []*text.Label
	for i, style := range styles {
		card := geom.XYWH(24+304*(i%2), 24+124*(i/2), 288, 108)
		shape.New(layer, shape.RoundedRect(card, 16).Fill(0x35315e))
		label := text.New(layer, pages[0][i], style)
		label.SetPos(card.Center())
		labels = append(labels, label)
	}
	tags := text.Tags{
		"green": text.Plain("").Color(0x7fdca4),
		"moon":  text.Icon(app.NewImage(moon()), "moon").Color(0xffcb57),
		"more":  text.Plain("").Color(0x6fc3f7).Bold().Underline().Link("more"),
	}
	style := text.Style{Color: 0xb9aef0, Wrap: 580, Align: text.Center, LineHeight: 1.4}
	prose := text.NewRich(layer, style, tags.Format(note, "[b]Owl")...)
	prose.SetPos(geom.V(320, 308))
	ui.MakeLinksFocusable(prose)

	page := 0
	prose.OnLinkClick(func(string) {
		page = (page + 1) % len(pages)
		for i, label := range labels {
			label.SetText(pages[page][i])
			typeOut(label)
		}
	})
	return nil
}

// typeOut shows a label letter by letter.
func typeOut(label *text.Label) {
	typing := label.VisibleLetters() >= 0
	label.SetVisibleLetters(0)
	if typing {
		return
	}
	var timer *drowse.Task
	timer = label.Scene().Every(60*time.Millisecond, func() {
		label.SetVisibleLetters(label.VisibleLetters() + 1)
		if label.VisibleLetters() >= label.Letters() {
			label.SetVisibleLetters(-1)
			timer.Stop()
		}
	})
}

// moon is a white disc with a bite taken out of it.
func moon() image.Image {
	const size = 32
	img := image.NewAlpha(image.Rect(0, 0, size, size))
	for i := range img.Pix {
		p := geom.V(i%size, i/size)
		depth := min(15-p.Dist(geom.V(15.5, 15.5)), p.Dist(geom.V(23, 10))-12)
		img.Pix[i] = uint8(255 * geom.Clamp(depth+0.5, 0, 1))
	}
	return img
}
