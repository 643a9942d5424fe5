package law

import (
	"strings"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/particle"
	"github.com/drowse-engine/drowse/physics"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tween"
	"github.com/drowse-engine/drowse/ui"
)

// packages is what the optional packages have made.
type packages struct {
	widgets  []drowse.Node // the nodes of all that follows
	labels   []*text.Label
	shapes   []shape.Shape
	buttons  []ui.Button
	controls []control
	bars     []ui.Progress
	panels   []ui.NineSlice
	emitters []*particle.Emitter
	painted  int // what every painter shows

	physics *physics.World
	bodies  []physics.Body
	crates  []drowse.Sprite // by the tag of their body
}

// widget adds a node to a group and to a list.
func widget[T drowse.AnyNode](w *World, list *[]T, create func(drowse.Group) T) func() {
	return func() {
		w.group(func(g drowse.Group) {
			made := create(g)
			made.AsNode().SetPos(w.pointIn(w.stageOf(g)))
			w.widgets = append(w.widgets, made.AsNode())
			if list != nil {
				*list = append(*list, made)
			}
		})
	}
}

func edit[T interface{ Alive() bool }](w *World, list *[]T, fn func(T)) func() {
	return func() { alive(w, list, fn) }
}

func (w *World) packageChanges() map[string]func() {
	return map[string]func(){
		"label":         widget(w, &w.labels, func(g drowse.Group) *text.Label { return text.New(g, w.words(), w.style()) }),
		"label text":    edit(w, &w.labels, func(l *text.Label) { l.SetText(w.words()) }),
		"label style":   edit(w, &w.labels, func(l *text.Label) { l.SetStyle(w.style()) }),
		"label spans":   edit(w, &w.labels, func(l *text.Label) { l.SetSpans(w.spans()...) }),
		"label letters": edit(w, &w.labels, func(l *text.Label) { l.SetVisibleLetters(w.IntN(l.Letters()+2) - 1) }),
		"figure":        widget(w, &w.shapes, func(g drowse.Group) shape.Shape { return shape.New(g, w.figure()) }),
		"new figure":    edit(w, &w.shapes, func(s shape.Shape) { s.SetFigure(w.figure()) }),
		"button":        widget(w, &w.buttons, func(g drowse.Group) ui.Button { return ui.NewButton(g, "Go", func() {}, ui.ButtonOptions{}) }),
		"button look": edit(w, &w.buttons, func(b ui.Button) {
			b.SetText(pick(w, []string{"Go", "Stop"}))
			b.SetDisabled(w.flip())
		}),
		"control":       widget(w, &w.controls, w.newControl),
		"control value": edit(w, &w.controls, w.changeControl),
		"bar":           widget(w, &w.bars, func(g drowse.Group) ui.Progress { return ui.NewProgress(g, "bar", ui.ProgressOptions{}) }),
		"bar value":     edit(w, &w.bars, func(p ui.Progress) { p.SetValue(w.number(0, 1)) }),
		"panel": widget(w, &w.panels, func(g drowse.Group) ui.NineSlice {
			return ui.NewNineSlice(g, pick(w, w.wholes[:4]), ui.Insets{Left: 3, Top: 3, Right: 3, Bottom: 3}, w.vec(4, 60))
		}),
		"panel size": edit(w, &w.panels, func(n ui.NineSlice) { n.SetSize(w.vec(4, 60)) }),
		"painter":    widget(w, nil, func(g drowse.Group) drowse.Node { return ui.NewPaint(g, w.paint) }),
		"paint": func() {
			w.painted = w.IntN(20)
			w.app.Post(func() {}) // a painter runs only in a tick
		},
		"anchor": edit(w, &w.widgets, func(n drowse.Node) {
			if w.stageOf(n).texture == nil {
				n.Scene().After(w.duration(5*time.Second), ui.Anchor(n, w.vec(0, 1), geom.Vec{}).Stop)
			}
		}),
		"emitter": widget(w, &w.emitters, w.newEmitter),
		"burst":   edit(w, &w.emitters, func(e *particle.Emitter) { e.Burst(w.vec(-9, 9), 1+w.IntN(90)) }),
		"stream": edit(w, &w.emitters, func(e *particle.Emitter) {
			e.Stream(w.vec(-9, 9), 200)
			e.Scene().After(w.duration(time.Second/4), func() {
				if e.Alive() {
					e.Stream(geom.Vec{}, 0)
				}
			})
		}),
		"tween":        func() { w.node(w.tweenNode) },
		"camera tween": func() { w.tweenCamera(pick(w, w.cameras)) },
		"crate":        func() { w.layer(w.addCrate) },
		"kick":         edit(w, &w.bodies, func(b physics.Body) { b.SetVelocity(w.vec(-200, 200)) }),
	}
}

func (w *World) words() string {
	return strings.Repeat(pick(w, []string{"a", "Hi 12 ", "the lazy dog "}), w.IntN(6))
}

// spans has a joined word whose color changes, since that is drawn in strips.
func (w *World) spans() (spans []text.Span) {
	for range w.IntN(6) {
		words := text.Plain(w.words())
		spans = append(spans, pick(w, [][]text.Span{
			{words}, {words.Color(w.color()).Bold()}, {words.Size(16).Underline().Link("link")},
			{text.Icon(pick(w, w.dots), "dot")}, {text.Plain("של"), text.Plain("ום").Color(w.color())},
		})...)
	}
	return spans
}

var fonts = []*text.Font{nil, nil, text.DistanceField(nil)}

func (w *World) style() text.Style {
	return text.Style{
		Size: pick(w, []float32{8, 12}), Color: w.color(), Wrap: pick(w, []float32{0, 80}), Underline: w.IntN(4) == 0,
		Outline: float32(w.IntN(2)), Shadow: pick(w, []geom.Vec{{}, {}, {X: 2, Y: 2}}), Font: pick(w, fonts), MaxLines: w.IntN(3),
	}
}

func (w *World) figure() shape.Figure {
	return pick(w, []shape.Figure{
		shape.Circle(w.number(1, 20)), shape.RoundedRect(geom.Around(geom.Vec{}, w.vec(1, 50)), w.number(0, 6)),
		shape.Pie(w.number(1, 20), w.number(0, 6), w.number(0, 7)), shape.Line(w.number(1, 3), w.vec(-20, 20), w.vec(-20, 20), w.vec(-20, 20)),
	}).Fill(w.color()).Stroke(w.color(), w.number(0, 2))
}

func (w *World) paint(p *ui.Painter) {
	for i := range w.painted {
		p.Image(w.dots[i%len(w.dots)], geom.V(4*i, 0))
	}
	p.Shape(shape.Circle(float32(w.painted)).Fill(0x408040))
	p.Numbers("%d", geom.Vec{}, text.Style{Size: 8}, w.painted)
}

func (w *World) newEmitter(g drowse.Group) *particle.Emitter {
	return particle.New(g, pick(w, w.dots), particle.Config{
		Life: w.duration(time.Second / 4), Speed: particle.Between(20, 200), Spin: particle.Exactly(w.angle()),
		Alphas: []float32{1, 0}, Scales: pick(w, [][]float32{nil, {0, 2}}), Seed: w.Uint64(),
	})
}

func (w *World) tweenNode(n drowse.Node) {
	d := w.duration(time.Second / 5)
	tween.Start(n.Scene(), tween.Wait(time.Duration(w.IntN(2))*w.duration(time.Second)), pick(w, []tween.Step{
		tween.Pos(n, n.Pos().Add(w.vec(-40, 40)), d), tween.Scale(n, geom.V(1, 1).Scale(w.number(0.5, 2)), d),
		tween.Rotation(n, w.angle(), d), tween.Alpha(n, w.number(0, 1), d).Yoyo(), tween.Tint(n, w.color(), d),
	}))
}

func (w *World) tweenCamera(c camera) {
	d := w.duration(time.Second / 5)
	steps := []tween.Step{tween.Pan(c.Camera, w.pointIn(c.stage), d), tween.Zoom(c.Camera, w.number(0.5, 2), d), tween.Shake(c.Camera, 5, d)}
	if !w.Upright { // the cover repeats
		steps = append(steps, tween.Sequence(tween.FadeOut(c.Camera, w.color(), d), tween.FadeIn(c.Camera, w.color(), d)))
	}
	tween.Start(c.Scene(), pick(w, steps))
}

func (w *World) addCrate(l drowse.Layer) {
	if w.physics == nil {
		w.physics = physics.NewWorld(physics.Config{Bounds: geom.Rect{Max: w.Size}})
		w.app.Simulate("physics", w.physics)
		w.app.OnUpdate(func(drowse.Tick) {
			for tag, pos := range w.physics.Moved() {
				if w.crates[tag].Alive() {
					w.crates[tag].SetPos(pos)
				}
			}
		})
	}
	at := w.Size.Scale(0.5).Add(w.vec(-20, 20))
	w.bodies = append(w.bodies, w.physics.Add(physics.Def{Pos: at, Size: geom.V(16, 16), Drag: 25, Tag: len(w.crates)}))
	w.crates = append(w.crates, w.addSprite(l.Group, at))
}
