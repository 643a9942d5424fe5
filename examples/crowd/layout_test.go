package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/crowd/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

// screenSizes has phones held either way, with and without the browser's bars, and larger screens.
var screenSizes = []geom.Vec{
	{X: 390, Y: 844}, {X: 360, Y: 640}, {X: 320, Y: 568}, {X: 320, Y: 450},
	{X: 844, Y: 390}, {X: 640, Y: 360}, {X: 568, Y: 320}, {X: 568, Y: 260},
	{X: 559, Y: 460}, {X: 560, Y: 599}, {X: 560, Y: 600}, {X: 768, Y: 1024}, desktop,
}

func (p player) shownLabels() []*text.Label {
	return slices.DeleteFunc(text.Labels(p.App), func(l *text.Label) bool { return !shown(l.Node) || l.Text() == "" })
}

// read returns all the text on the screen.
func (p player) read() string {
	var all []string
	for _, l := range p.shownLabels() {
		all = append(all, l.Text())
	}
	return strings.Join(all, "\n")
}

// checkLayout checks the current screen at every size, and so also after a phone is turned.
func (p player) checkLayout(screen string) {
	p.t.Helper()
	for _, size := range screenSizes {
		p.Resize(size, 1)
		p.Step()
		for _, fault := range p.layoutFaults(geom.Rect{Max: size}) {
			p.t.Errorf("%s at %v: %s", screen, size, fault)
		}
	}
}

func (p player) layoutFaults(screen geom.Rect) (faults []string) {
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	type item struct {
		name string
		rect geom.Rect
		// holdsText is true for a card or the Heave button, whose labels are items too.
		holdsText bool
	}
	var items []item
	controls := p.Controls()
	for _, c := range controls {
		if size := c.Rect.Size(); c.Role == "button" && min(size.X, size.Y) < 44 {
			fault("the button %q measures %v", c.Name, size)
		}
		items = append(items, item{c.Name, c.Rect, c.Name == "Heave" || strings.HasSuffix(c.Name, ".")})
	}
	for _, l := range p.shownLabels() {
		if pixels := l.Style().Size * l.PixelScale(); pixels < 14 {
			fault("%q is %.1f px high", l.Text(), pixels)
		}
		corner := l.Size().Mul(l.Origin()).Scale(-1)
		rect := geom.Rect{Min: l.ToScreen(corner), Max: l.ToScreen(corner.Add(l.Size()))}
		button := slices.IndexFunc(controls, func(c drowsetest.Control) bool { return c.Name == l.Text() })
		if button < 0 {
			items = append(items, item{name: l.Text(), rect: rect})
		} else if !rect.Grow(10 * l.PixelScale()).In(controls[button].Rect) {
			fault("%q does not fit its button", l.Text())
		}
	}
	if round := p.game.play; round != nil && shown(round.hud.hand.Node) && len(round.rules.Hand()) > 0 {
		items = append(items, item{name: "the cards held", rect: round.hud.hand.Bounds()})
	}
	for i, a := range items {
		if !a.rect.In(screen.Grow(-2)) {
			fault("%q at %v touches the screen's edge", a.name, a.rect)
		}
		for _, b := range items[i+1:] {
			if a.rect.Overlaps(b.rect) && (!a.holdsText || !b.rect.In(a.rect)) {
				fault("%q at %v overlaps %q at %v", a.name, a.rect, b.name, b.rect)
			}
		}
	}
	return faults
}

// takeAll gives the player every card at a level.
func (p player) takeAll(level int) {
	r := p.rules()
	for card := range rules.Bell + 1 {
		for r.Level(card) < level {
			r.Picks++
			r.Take(card)
		}
	}
	p.game.play.hud.showHand()
}

func TestEveryScreenFitsAPhone(t *testing.T) {
	if testing.Short() {
		t.Skip("it lays out every screen in thirteen sizes")
	}
	p := open(t, drowsetest.Options{})
	p.checkLayout("the first title")
	p.Activate("Play")
	p.Tap(drowse.KeyEscape)
	p.Settle()
	p.checkLayout("the pause without cards")
	p.Activate("Resume")

	offered := map[string]bool{}
	for len(offered) <= int(rules.Bell) {
		p.deal()
		p.Settle()
		p.checkLayout("the cards")
		for _, c := range p.Controls() {
			offered[c.Name] = true
		}
		p.Activate(p.Controls()[0].Name)
	}

	p.takeAll(rules.MaxLevel)
	p.Tap(drowse.KeyEscape)
	p.Settle()
	p.Activate("Sound: on")
	for _, touch := range []bool{false, true} {
		p.SetTouchScreen(touch)
		p.checkLayout("the pause with every card")
	}
	for _, exit := range []string{"Restart", "Quit"} {
		p.Activate(exit)
		p.checkLayout("the question before " + exit)
		p.Activate("Cancel")
	}

	p.game.play.scene.SetSpeed(0)
	p.Activate("Resume")
	p.checkHUD()

	p.game.play.showEnd()
	p.Settle()
	p.checkLayout("the end")
	p.Activate("Title")
	p.checkLayout("the title with a best time")
}

// checkHUD checks the HUD with its longest numbers, and with everything that the guide says.
func (p player) checkHUD() {
	p.t.Helper()
	game, words := p.rules(), p.game.play.hud.guide.words
	game.Awake, game.Now = rules.MaxCrowd, 59*60
	for _, hint := range hints {
		words.SetText(hint)
		p.checkLayout("a hint")
	}
	for stage, m := range game.Island.Meadows {
		game.Stage = stage
		words.SetText(m.Tip)
		p.checkLayout(m.Name)
	}
}

func TestTheHelpSpeaksOfTouchOnATouchScreen(t *testing.T) {
	p := open(t, drowsetest.Options{})
	want := func(screen string, touch bool) {
		t.Helper()
		p.Settle()
		help := p.read()
		if strings.Contains(help, "finger") != touch || strings.Contains(help, "mouse") == touch || touch && strings.Contains(help, "Space") {
			t.Errorf("%s says %q", screen, help)
		}
	}
	want("a desktop's title", false)
	p.SetTouchScreen(true)
	want("a phone's title", true)
	p.Activate("Play")
	p.Activate("Pause")
	want("a phone's pause", true)
	p.SetTouchScreen(false)
	want("a desktop's pause", false)

	p.Activate("Resume")
	p.Touch(1, p.App.Screen().Center())
	p.Advance(100 * time.Millisecond)
	p.Lift(1)
	p.Activate("Pause")
	want("the pause of a laptop that was touched", true)
}

func TestTheCardsHeldAreShown(t *testing.T) {
	p := open(t, drowsetest.Options{})
	p.Activate("Play")
	for range 5 {
		p.deal()
		p.clickFirstCard()
	}
	hand := p.rules().Hand()
	if badges := len(p.game.play.hud.hand.Children()); badges != len(hand) || badges < 2 {
		t.Errorf("the HUD shows %d of the cards %v", badges, hand)
	}
	p.Activate("Pause")
	for card := range rules.Bell + 1 {
		level := p.rules().Level(card)
		if strings.Contains(p.read(), card.Name()) != (level > 0) || level > 1 && !strings.Contains(p.read(), fmt.Sprint(card.Name(), " ×", level)) {
			t.Errorf("with %s at level %d, the pause says %q", card.Name(), level, p.read())
		}
	}
}
