package main

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tween"
	"github.com/drowse-engine/drowse/ui"
)

// screen is the game's one screen: the harbor with the counter and the story over it, and the shop beside or below it.
type screen struct {
	*game
	scene         *drowse.Scene
	scenery       *scenery
	effects       *effects
	shop          *shop
	counter, rate *text.Label
	title         drowse.Group
	caption       *text.Label
	typing        *tween.Tween
	// acted is when the player last did something, on the scene's clock.
	acted time.Duration
	// told has the lines of the story so far, as indexes.
	told []int
}

func (g *game) newScreen() *screen {
	s := &screen{game: g, scene: g.app.NewScene()}
	halves := ui.NewRow(ui.NewScreen(s.scene, ui.Layout{}), ui.Layout{Grow: 1, ColumnIfUpright: true})
	stage := ui.NewStack(halves, ui.Layout{Grow: 1})
	s.addHarbor(stage)
	over := ui.NewColumn(stage, ui.Layout{Padding: ui.Pad(10), AlignY: ui.Spread})
	s.addHeader(over)
	s.addCaption(over)
	s.shop = s.newShop(halves)

	s.scenery.show(&s.harbor, false)
	s.tell(s.harbor.Taps == 0)
	s.listen()
	ui.Navigate(s.scene)
	return s
}

func (s *screen) addHarbor(parent ui.Box) {
	view := ui.NewView(parent, sceneSize, ui.ViewOptions{Scaling: drowse.ScalingExpand})
	s.scenery = newScenery(view, s.assets)
	s.addTitle(view)
	s.scenery.root.OnClick(s.tendLamp) // on a phone, the lighthouse alone would be a small target
	ui.NewControl(s.scenery.lighthouse, "Tend the lamp", s.tendLamp)
	s.effects = newEffects(s.scenery, s.catchStar)
}

// addTitle puts the game's name into the sky and the main keys into the sea, until something is built.
func (s *screen) addTitle(view ui.View) {
	s.title = view.NewGroup()
	text.New(s.title, config.Title, titleText).SetPos(geom.V(400, 70))
	if s.app.Status().TouchScreen {
		return
	}
	keys := text.New(s.title, "", text.Style{Size: 18, Color: mist, Align: text.Center})
	keys.SetPos(geom.V(400, 552))
	update := func(string) {
		s.rewrite(keys, "[gold]{0}[/gold] tends the lamp, and [gold]{1}[/gold] catches a falling star.", s.actions.tend.Label(), s.actions.catch.Label())
	}
	s.actions.tend.OnLabel(s.scene, update)
	s.actions.catch.OnLabel(s.scene, update)
}

func (s *screen) addHeader(parent ui.Box) {
	header := ui.NewRow(parent, ui.Layout{Gap: 6, AlignY: ui.Start})
	ui.NewImage(header, s.signs[signLight], uniform(34))
	numbers := ui.NewColumn(header, ui.Layout{Grow: 1})
	s.counter, s.rate = text.New(numbers, "", counterText), text.New(numbers, "", bodyText)
	ui.MakeReadable(s.counter)
	ui.MakeReadable(s.rate)
	ui.NewButton(header, "", s.showSettings, ui.ButtonOptions{Name: "Settings", Icon: s.signs[signCog], Quiet: true, Size: uniform(44)})
}

func (s *screen) addCaption(parent ui.Box) {
	strip := ui.NewStack(parent, ui.Layout{Padding: ui.PadXY(12, 7), Skin: s.skin(skinStrip), MaxSize: geom.V(640, 0)})
	s.caption = text.New(strip, "", storyText)
	s.caption.OnLinkClick(func(string) { s.shop.open(ideasTab) })
	ui.MakeLinksFocusable(s.caption)
}

// tell shows the newest line of the story, if there is a new one.
func (s *screen) tell(typed bool) {
	before := len(s.told)
	for i, line := range story {
		if !slices.Contains(s.told, i) && line.when(&s.harbor) {
			s.told = append(s.told, i)
		}
	}
	if len(s.told) == before {
		return
	}
	s.rewrite(s.caption, story[s.told[len(s.told)-1]].text)
	ui.Announce(s.app, s.caption.Text())
	s.typing.Stop()
	s.caption.SetVisibleLetters(-1)
	if letters := s.caption.Letters(); typed && s.settings.typewriter {
		s.caption.SetVisibleLetters(0)
		s.typing = tween.Start(s.scene, tween.Value(0, float32(letters), time.Duration(letters)*20*time.Millisecond, func(n float32) {
			s.caption.SetVisibleLetters(int(n))
		}))
	}
}

// grow shows what the player has just done.
func (s *screen) grow() {
	s.acted = s.scene.Now()
	s.scenery.show(&s.harbor, !s.app.Status().ReducedMotion)
	s.tell(true)
	s.refresh()
}

// whenLeftAlone calls fn once the player has paused, so that a late tap does not answer a dialog.
func (s *screen) whenLeftAlone(fn func()) {
	const pause = 700 * time.Millisecond
	if left := s.acted + pause - s.scene.Now(); left > 0 {
		s.scene.After(left, func() { s.whenLeftAlone(fn) })
	} else {
		fn()
	}
}

// refresh sets all that time changes. The engine repaints only what then differs.
func (s *screen) refresh() {
	h := &s.harbor
	s.title.SetVisible(h.Buildings() == 0)
	s.rate.SetVisible(h.Buildings() > 0)
	digits, word, _ := strings.Cut(rules.Long(h.Light), " ")
	s.rewrite(s.counter, "{0} [word]{1}[/word]", digits, word)
	if h.Blaze() > 0 {
		s.rewrite(s.rate, "[gold]{0} a second[/gold] [star] {1} s", rules.Short(h.Rate()), strconv.Itoa(int(h.Blaze().Seconds())+1))
	} else {
		s.rewrite(s.rate, "{0} a second", rules.Short(h.Rate()))
	}
	if s.effects.showStar(h.Star()) {
		s.star.Play()
		ui.Announce(s.app, "A star is falling. Catch it with "+s.actions.catch.Label()+".")
	}
	s.shop.refresh()
}
