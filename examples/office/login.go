package main

import (
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

const (
	cardWidth   = 360
	cardPadding = 28
	rowWidth    = cardWidth - 2*cardPadding
	rowHeight   = 44
	lookColumns = 4
	lookCell    = rowWidth / lookColumns
)

// login is the scene that asks for a name, a look and perhaps a token.
type login struct {
	scene   *drowse.Scene
	page    *page
	card    drowse.Group
	height  float32 // of the card so far
	problem *text.Label
	look    uint8
}

// newLogin has a Cancel button unless cancel is nil.
func newLogin(page *page, a *art, p profile, needsToken bool, done func(p profile, token string), cancel func()) *login {
	l := &login{scene: page.app.NewScene(), page: page, look: p.Look, height: cardPadding - 8}
	l.scene.SetModal(true)
	layer := l.scene.NewLayer()
	layer.SetFixed(true)
	dimmer := shape.New(layer, shape.Figure{})
	l.card = layer.NewGroup()
	back := shape.New(l.card, shape.Figure{})

	theme := ui.DefaultTheme()
	theme.TextSize, theme.Radius = 17, 10
	theme.Accent, theme.AccentText, theme.Focus = teal, drowse.White, teal
	theme.Surface, theme.Border, theme.Text, theme.Muted = drowse.White, 0xcfc4b0, ink, 0x746c80
	size := geom.V(rowWidth, rowHeight)

	l.place(text.New(l.card, "Welcome to the office", text.Style{Size: 24, Bold: true, Color: ink}).Node, 40)
	name := ui.NewField(l.card, "Your name", ui.FieldOptions{Placeholder: "Your name", MaxLength: protocol.MaxName, Size: size, Theme: &theme})
	name.SetText(p.Name)
	l.place(name.Node, rowHeight)
	l.addLooks(a)
	var token ui.Field
	if needsToken {
		token = ui.NewField(l.card, "Access token", ui.FieldOptions{Placeholder: "Access token", MaxLength: 1000, Secret: true, Size: size, Theme: &theme})
		l.place(token.Node, rowHeight)
	}

	submit := func() {
		answer := profile{protocol.CleanName(name.Text()), l.look}
		switch {
		case answer.Name == "":
			l.complain("Type a name first.")
			name.Focus()
		case !needsToken:
			done(answer, "")
		case strings.TrimSpace(token.Text()) == "":
			l.complain("This office needs an access token.")
			token.Focus()
		default:
			done(answer, strings.TrimSpace(token.Text()))
		}
	}
	l.addButtons(theme, submit, cancel)
	l.problem = text.New(l.card, "", text.Style{Size: 13, Color: 0xb3364a, Wrap: rowWidth, Align: text.Center})
	l.place(l.problem.Node, 30)
	name.OnSubmit(func(string) { submit() })
	name.Focus()
	if needsToken {
		token.OnSubmit(func(string) { submit() })
		if p.Name != "" {
			token.Focus()
		}
	}

	back.SetFigure(shape.RoundedRect(geom.XYWH(-cardWidth/2, 0, cardWidth, l.height), 20).Fill(paper))
	fit := func() {
		screen := l.scene.Screen()
		scale := min(1, screen.Size().X/(cardWidth+16), screen.Size().Y/(l.height+16))
		dimmer.SetFigure(shape.Rect(screen.Grow(2)).Fill(night.WithAlpha(0.6)))
		l.card.SetScale(geom.V(scale, scale))
		l.card.SetPos(screen.Center().Sub(geom.V(0, scale*l.height/2)).Round())
	}
	fit()
	l.scene.OnResize(fit)
	return l
}

// complain shows what is wrong. The page repeats it for screen readers, which cannot read the canvas.
func (l *login) complain(problem string) {
	l.problem.SetText(problem)
	l.page.show("problem", problem)
}

// addButtons adds the last row, and its keys for when no field has the keyboard.
func (l *login) addButtons(theme ui.Theme, submit, cancel func()) {
	row := l.card.NewGroup()
	l.place(row.Node, rowHeight)
	ok := ui.NewButton(row, "Come in", submit, ui.ButtonOptions{Size: geom.V(rowWidth, rowHeight), Theme: &theme})
	l.scene.OnUpdate(func(t drowse.Tick) {
		if t.Input.Pressed(drowse.KeyEnter) || t.Input.Pressed("NumpadEnter") {
			submit()
		} else if t.Input.Pressed(drowse.KeyEscape) && cancel != nil {
			cancel()
		}
	})
	if cancel == nil {
		return
	}
	half := geom.V(rowWidth/2-6, rowHeight)
	ok.SetSize(half)
	ok.SetPos(geom.V((half.X-rowWidth)/2, 0))
	theme.Accent, theme.AccentText = theme.Border, ink
	ui.NewButton(row, "Cancel", cancel, ui.ButtonOptions{Size: half, Theme: &theme}).SetPos(geom.V((rowWidth-half.X)/2, 0))
	l.scene.OnMessage("escape", func(string) { cancel() }) // a field keeps its keys from the game
}

// place puts a node in the middle of the card's next row.
func (l *login) place(node drowse.Node, height float32) {
	node.SetPos(geom.V(0, l.height+height/2))
	l.height += height + 12
}

func (l *login) addLooks(a *art) {
	const rows = (protocol.Looks + lookColumns - 1) / lookColumns
	grid := l.card.NewGroup()
	l.place(grid.Node, rows*lookCell)
	cell := func(i int) geom.Vec {
		return geom.V(float32(i%lookColumns)-(lookColumns-1)/2.0, float32(i/lookColumns)-(rows-1)/2.0).Scale(lookCell)
	}
	chosen := shape.New(grid, shape.RoundedRect(geom.Around(geom.Vec{}, geom.V(lookCell, lookCell)), 12).Fill(gold.WithAlpha(0.45)).Stroke(teal, 2))
	chosen.SetPos(cell(int(l.look)))
	for i := range a.looks {
		sprite := grid.NewSprite(a.looks[i].stand[protocol.Down])
		sprite.SetScale(geom.V(2, 2))
		sprite.SetPos(cell(i))
		ui.NewControl(sprite, "Look "+strconv.Itoa(i+1), func() {
			l.look = uint8(i)
			chosen.SetPos(cell(i))
		})
	}
}
