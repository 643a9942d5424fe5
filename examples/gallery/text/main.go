// Text says good night in twelve languages, with wrapping, outlines and shadows.
// Click for more scripts: joined, right to left, and without spaces.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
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

const note = "Labels are drawn for the pixels that they cover, so they are sharp on any screen. " +
	"They share one draw call with the sprites. Click for more scripts."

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
	prose := text.Style{Color: 0xb9aef0, Wrap: 440, Align: text.Center, LineHeight: 1.4}
	text.New(layer, note, prose).SetPos(geom.V(320, 308))

	page := 0
	app.OnUpdate(func(t drowse.Tick) {
		if t.Input.AnyPressed() {
			page = (page + 1) % len(pages)
			for i, label := range labels {
				label.SetText(pages[page][i])
			}
		}
	})
	return nil
}
