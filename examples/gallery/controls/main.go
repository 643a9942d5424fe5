// Controls has a text field, buttons and a progress bar. They are drawn on the canvas,
// and still work with Tab, Enter, input methods and screen readers.
package main

import (
	"cmp"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

// The screen is narrow, so that the controls stay large enough for a finger on a phone.
var config = drowse.Config{Title: "Controls", Size: geom.V(320, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	img, err := app.LoadImage("dormouse.png")
	if err != nil {
		return err
	}
	theme := ui.DefaultTheme()
	theme.TextSize = 20
	theme.Accent, theme.AccentText, theme.Surface, theme.Border = 0xffcb57, 0x1f1d3d, 0x1f1d3d, 0x5a5490

	form := app.NewLayer()
	shape.New(form, shape.RoundedRect(geom.XYWH(6, 10, 308, 340), 20).Fill(0x35315e))
	form.NewSprite(img).SetPos(geom.V(160, 72))
	title := text.New(form, "Who is this?", text.Style{Size: 20, Bold: true, Color: 0xfff4dc, Wrap: 290, Align: text.Center, LineHeight: 1})
	title.SetPos(geom.V(160, 144))

	name := ui.NewField(form, "Name", ui.FieldOptions{Placeholder: "A name", MaxLength: 12, Size: geom.V(272, 0), Theme: &theme})
	name.SetPos(geom.V(160, 194))
	name.OnChange(func(s string) { title.SetText("Sleep well, " + cmp.Or(s, "stranger")) })

	belly := ui.NewProgress(form, "Belly", ui.ProgressOptions{Size: geom.V(272, 14), Theme: &theme})
	belly.SetPos(geom.V(160, 246))

	var feed ui.Button
	fill := func(fraction float32) {
		belly.SetValue(fraction)
		feed.SetDisabled(fraction >= 1)
	}
	options := ui.ButtonOptions{Size: geom.V(130, 0), Theme: &theme}
	feed = ui.NewButton(form, "Feed", func() { fill(belly.Value() + 0.25) }, options)
	feed.SetPos(geom.V(89, 300))
	ui.NewButton(form, "Nap", func() { fill(0) }, options).SetPos(geom.V(231, 300))
	return nil
}
