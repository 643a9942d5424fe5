package ui_test

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		hud := app.NewLayer()
		hud.SetFixed(true)

		water := ui.NewProgress(hud, "Water", ui.ProgressOptions{})
		ui.Anchor(water, geom.V(0.5, 0), geom.V(0, 30))

		pump := ui.NewButton(hud, "Pump", func() { water.SetValue(water.Value() + 0.1) }, ui.ButtonOptions{})
		pump.SetOrigin(geom.V(1, 1))
		ui.Anchor(pump, geom.V(1, 1), geom.V(-16, -16))
		return nil
	})
}

// A card that is chosen by a click, or by Tab and Enter.
func ExampleNewControl() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		card := app.NewLayer().NewGroup()
		card.SetPos(geom.V(120, 80))
		face := shape.New(card, shape.RoundedRect(geom.XYWH(-80, -50, 160, 100), 12))
		text.New(card, "Faster boots", text.Style{Color: drowse.White})

		ui.NewControl(card, "Faster boots", card.Remove).OnState(func(s ui.State) {
			face.SetTint(0x223355)
			if s.Hovered || s.Focused {
				face.SetTint(0x335588)
			}
		})
		return nil
	})
}

// Enter opens a chat line, and sends it.
func ExampleNewField() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		chat := ui.NewField(app.NewLayer(), "Chat", ui.FieldOptions{Placeholder: "Say something", MaxLength: 200})
		ui.Anchor(chat, geom.V(0.5, 1), geom.V(0, -40))
		chat.OnSubmit(func(line string) {
			app.Send("chat", line)
			chat.SetText("")
			chat.Blur()
		})
		app.OnUpdate(func(t drowse.Tick) {
			if t.Input.Pressed(drowse.KeyEnter) {
				chat.Focus()
			}
		})
		return nil
	})
}

func ExampleNewPaint() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		score, heart := 0, shape.Circle(8).Fill(0xee4466).Image()
		app.OnUpdate(func(t drowse.Tick) {
			if t.Input.AnyPressed() {
				score++
			}
		})
		ui.NewPaint(app.NewLayer(), func(p *ui.Painter) {
			p.Numbers("Score %d", geom.V(16, 12), text.Style{Color: drowse.White}, score).Origin(geom.V(0, 0))
			for i := range score % 5 {
				p.Image(heart, geom.V(24+20*i, 50))
			}
		})
		return nil
	})
}

func ExampleNewNineSlice() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		frame, err := app.LoadImage("frame.png")
		if err != nil {
			return err
		}
		panel := ui.NewNineSlice(app.NewLayer(), frame, ui.Insets{Left: 8, Top: 8, Right: 8, Bottom: 8}, geom.V(320, 200))
		ui.Anchor(panel, geom.V(0.5, 0.5), geom.Vec{})
		return nil
	})
}
