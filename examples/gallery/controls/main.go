// Controls has tabs, fields, buttons, a slider and more, in a plain theme and one of pixel art. They are
// drawn on the canvas, and still work with Tab, Enter, input methods and screen readers.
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

// pet outlives the controls, which are made again when the theme changes.
type pet struct {
	drowse.Sprite
	name, diary string
	belly       float32
	fur         int
}

func setup(app *drowse.App) error {
	images, err := app.LoadImages("dormouse.png", "skin.png")
	if err != nil {
		return err
	}
	layer := app.NewLayer()
	shape.New(layer, shape.RoundedRect(geom.XYWH(6, 4, 308, 352), 16).Fill(0x35315e))
	p, form := &pet{Sprite: layer.NewSprite(images[0])}, layer.NewGroup()
	p.SetPos(geom.V(76, 120))

	var build func(pixelArt bool, page int) ui.Checkbox
	build = func(pixelArt bool, page int) ui.Checkbox {
		theme := ui.Theme{TextSize: 20, Accent: 0xffcb57, AccentText: 0x1f1d3d, Surface: 0x1f1d3d, Border: 0x5a5490}
		if pixelArt {
			addSkins(&theme, images[1].Sheet(24, 24))
		}
		ui.SetTheme(app, theme)
		form.Clear()
		tabs := ui.NewTabs(form, []string{"Care", "Looks", "Diary"}, page, nil, ui.TabsOptions{Size: geom.V(284, 0), Equal: true})
		tabs.SetPos(geom.V(160, 41))
		title := text.New(form, "", text.Style{Size: 20, Bold: true, Color: 0xfff4dc, Wrap: 160, Align: text.Center})
		title.SetPos(geom.V(218, 120))
		ui.MakeReadable(title)
		care, looks, diary := p.carePage(form, title), p.looksPage(form), p.diaryPage(form)
		tabs.Bind(care, looks, diary)

		var pixels ui.Checkbox
		pixels = ui.NewCheckbox(looks, "Pixel art", pixelArt, func(on bool) {
			focused := pixels.State().Focused
			if again := build(on, 1); focused {
				again.Focus()
			}
		}, ui.CheckboxOptions{Size: wide})
		pixels.SetPos(geom.V(160, 322))
		return pixels
	}
	build(false, 0)
	return nil
}

var wide = geom.V(284, 0)

func (p *pet) carePage(form drowse.Group, title *text.Label) drowse.Group {
	page := form.NewGroup()
	rename := func(name string) {
		p.name = name
		title.SetText("Sleep well, " + cmp.Or(name, "stranger"))
	}
	rename(p.name)
	name := ui.NewField(page, "Name", ui.FieldOptions{Placeholder: "A name", MaxLength: 12, Size: wide})
	name.SetPos(geom.V(160, 210))
	name.SetText(p.name)
	name.OnChange(rename)

	belly := ui.NewProgress(page, "Belly", ui.ProgressOptions{Size: geom.V(284, 24)})
	belly.SetPos(geom.V(160, 264))
	var feed ui.Button
	fill := func(fraction float32) {
		p.belly = fraction
		belly.SetValue(fraction)
		feed.SetDisabled(fraction >= 1)
	}
	feed = ui.NewButton(page, "Feed", func() { fill(p.belly + 0.25) }, ui.ButtonOptions{Size: geom.V(136, 0)})
	feed.SetPos(geom.V(86, 318))
	ui.NewButton(page, "Nap", func() {
		fill(0)
		ui.Announce(p.Scene().App(), "Hungry again")
	}, ui.ButtonOptions{Size: geom.V(136, 0), Quiet: true}).SetPos(geom.V(234, 318))
	fill(p.belly)
	return page
}

func (p *pet) looksPage(form drowse.Group) drowse.Group {
	page := form.NewGroup()
	ui.NewSlider(page, "Size", p.Scale().X, func(size float32) { p.SetScale(geom.V(size, size)) },
		ui.SliderOptions{Min: 0.5, Max: 1.1, Step: 0.05, Size: wide}).SetPos(geom.V(160, 202))
	ui.NewChoice(page, "Fur", []string{"Hazel", "Rosy", "Misty"}, p.fur, func(i int) {
		p.fur = i
		p.SetTint([]drowse.Color{drowse.White, 0xffb4c8, 0xb4c8ff}[i])
	}, ui.ChoiceOptions{Size: wide}).SetPos(geom.V(160, 264))
	return page
}

func (p *pet) diaryPage(form drowse.Group) ui.Field {
	diary := ui.NewField(form, "Diary", ui.FieldOptions{Placeholder: "Dear diary", Lines: 5, Size: wide})
	diary.SetPos(geom.V(160, 266))
	diary.SetText(p.diary)
	diary.OnChange(func(s string) { p.diary = s })
	return diary
}

// addSkins gives a theme its art. The states that have none are darkened.
func addSkins(theme *ui.Theme, sheet drowse.Sheet) {
	skin := func(i, border int) ui.Skin {
		return ui.Skin{Image: sheet[i], Border: ui.Insets{Left: border, Top: border, Right: border, Bottom: border}}
	}
	theme.Button = ui.Skins{Normal: skin(0, 6), Pressed: skin(1, 6)}
	theme.Field.Normal, theme.Track.Normal, theme.Fill.Normal = skin(2, 6), skin(3, 4), skin(4, 4)
	theme.Thumb.Normal, theme.Check.Normal, theme.Arrow.Normal = skin(5, 0), skin(6, 0), skin(7, 0)
	theme.Ring, theme.RingOutset = skin(8, 8), 4
}
