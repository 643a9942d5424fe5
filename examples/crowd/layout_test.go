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
	"github.com/drowse-engine/drowse/ui"
)

// screenSizes has phones held either way, with and without the browser's bars, and larger screens.
var screenSizes = []geom.Vec{
	{X: 390, Y: 844}, {X: 360, Y: 640}, {X: 320, Y: 568}, {X: 320, Y: 450},
	{X: 844, Y: 390}, {X: 640, Y: 360}, {X: 568, Y: 320}, {X: 568, Y: 260},
	{X: 559, Y: 460}, {X: 560, Y: 599}, {X: 560, Y: 600}, {X: 768, Y: 1024}, desktop,
}

// reader is a player who also knows of every text that the game has made.
type reader struct {
	player
	labels  []*text.Label
	buttons map[ui.Button]float32 // with the size of the text
}

func openReader(t *testing.T, options drowsetest.Options) *reader {
	r := &reader{buttons: map[ui.Button]float32{}}
	newLabel = func(parent drowse.Parent, s string, style text.Style) *text.Label {
		l := text.New(parent, s, style)
		r.labels = append(r.labels, l)
		return l
	}
	newButton = func(parent drowse.Parent, s string, activate func(), options ui.ButtonOptions) ui.Button {
		b := ui.NewButton(parent, s, activate, options)
		r.buttons[b] = options.Theme.TextSize
		return b
	}
	t.Cleanup(func() { newLabel, newButton = text.New, ui.NewButton })
	r.player = open(t, options)
	return r
}

func shown(n drowse.Node) bool {
	return n.Alive() && n.Visible() && (!n.Parent().Alive() || shown(n.Parent().Node))
}

func (r *reader) shownLabels() []*text.Label {
	return slices.DeleteFunc(slices.Clone(r.labels), func(l *text.Label) bool { return !shown(l.Node) || l.Text() == "" })
}

// read returns all the text on the screen, other than the buttons'.
func (r *reader) read() string {
	var all []string
	for _, l := range r.shownLabels() {
		all = append(all, l.Text())
	}
	return strings.Join(all, "\n")
}

// checkLayout checks the current screen at every size, and so also after a phone is turned.
func (r *reader) checkLayout(screen string) {
	r.t.Helper()
	for _, size := range screenSizes {
		r.Resize(size, 1)
		r.Step()
		for _, fault := range r.layoutFaults(geom.Rect{Max: size}) {
			r.t.Errorf("%s at %v: %s", screen, size, fault)
		}
	}
}

func (r *reader) layoutFaults(screen geom.Rect) (faults []string) {
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	type item struct {
		name string
		rect geom.Rect
		// holdsText is true for a card or the Heave button, whose labels are items too.
		holdsText bool
	}
	var items []item
	checkText := func(s string, size float32, n drowse.Node) {
		if pixels := size * n.PixelScale(); pixels < 14 {
			fault("%q is %.1f px high", s, pixels)
		}
	}
	for _, c := range r.Controls() {
		if size := c.Rect.Size(); c.Role == "button" && min(size.X, size.Y) < 44 {
			fault("the button %q measures %v", c.Name, size)
		}
		items = append(items, item{c.Name, c.Rect, c.Name == "Heave" || strings.HasSuffix(c.Name, ".")})
	}
	for b, size := range r.buttons {
		if shown(b.Node) {
			checkText(b.Text(), size, b.Node)
			if text.Measure(r.App.Scene, b.Text(), text.Style{Size: size, Bold: true}).X > b.Size().X-20 {
				fault("%q does not fit its button", b.Text())
			}
		}
	}
	for _, l := range r.shownLabels() {
		checkText(l.Text(), l.Style().Size, l.Node)
		corner := l.Size().Mul(l.Origin()).Scale(-1)
		items = append(items, item{name: l.Text(), rect: geom.Rect{Min: l.ToScreen(corner), Max: l.ToScreen(corner.Add(l.Size()))}})
	}
	if p := r.game.play; p != nil && shown(p.hud.hand.Node) && len(p.rules.Hand()) > 0 {
		items = append(items, item{name: "the cards held", rect: p.hud.hand.Bounds()})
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
	r := openReader(t, drowsetest.Options{})
	r.checkLayout("the first title")
	r.Activate("Play")
	r.Tap(drowse.KeyEscape)
	r.Settle()
	r.checkLayout("the pause without cards")
	r.Activate("Resume")

	offered := map[string]bool{}
	for len(offered) <= int(rules.Bell) {
		r.deal()
		r.Settle()
		r.checkLayout("the cards")
		for _, c := range r.Controls() {
			offered[c.Name] = true
		}
		r.Activate(r.Controls()[0].Name)
	}

	r.takeAll(rules.MaxLevel)
	r.Tap(drowse.KeyEscape)
	r.Settle()
	r.Activate("Sound: on")
	for _, touch := range []bool{false, true} {
		r.SetTouchScreen(touch)
		r.checkLayout("the pause with every card")
	}
	for _, exit := range []string{"Restart", "Quit"} {
		r.Activate(exit)
		r.checkLayout("the question before " + exit)
		r.Activate("Cancel")
	}

	r.game.play.scene.SetSpeed(0)
	r.Activate("Resume")
	r.checkHUD()

	r.game.play.showEnd()
	r.Settle()
	r.checkLayout("the end")
	r.Activate("Title")
	r.checkLayout("the title with a best time")
}

// checkHUD checks the HUD with its longest numbers, and with everything that the guide says.
func (r *reader) checkHUD() {
	r.t.Helper()
	game, words := r.rules(), r.game.play.hud.guide.words
	game.Awake, game.Now = rules.MaxCrowd, 59*60
	for _, hint := range hints {
		words.SetText(hint)
		r.checkLayout("a hint")
	}
	for stage, m := range game.Island.Meadows {
		game.Stage = stage
		words.SetText(m.Tip)
		r.checkLayout(m.Name)
	}
}

func TestTheHelpSpeaksOfTouchOnATouchScreen(t *testing.T) {
	r := openReader(t, drowsetest.Options{})
	want := func(screen string, touch bool) {
		t.Helper()
		r.Settle()
		help := r.read()
		if strings.Contains(help, "finger") != touch || strings.Contains(help, "mouse") == touch || touch && strings.Contains(help, "Space") {
			t.Errorf("%s says %q", screen, help)
		}
	}
	want("a desktop's title", false)
	r.SetTouchScreen(true)
	want("a phone's title", true)
	r.Activate("Play")
	r.Activate("Pause")
	want("a phone's pause", true)
	r.SetTouchScreen(false)
	want("a desktop's pause", false)

	r.Activate("Resume")
	r.Touch(1, r.App.Screen().Center())
	r.Advance(100 * time.Millisecond)
	r.Lift(1)
	r.Activate("Pause")
	want("the pause of a laptop that was touched", true)
}

func TestTheCardsHeldAreShown(t *testing.T) {
	r := openReader(t, drowsetest.Options{})
	r.Activate("Play")
	for range 5 {
		r.deal()
		r.clickFirstCard()
	}
	hand := r.rules().Hand()
	if badges := len(r.game.play.hud.hand.Children()); badges != len(hand) || badges < 2 {
		t.Errorf("the HUD shows %d of the cards %v", badges, hand)
	}
	r.Activate("Pause")
	for card := range rules.Bell + 1 {
		level := r.rules().Level(card)
		if strings.Contains(r.read(), card.Name()) != (level > 0) || level > 1 && !strings.Contains(r.read(), fmt.Sprint(card.Name(), " ×", level)) {
			t.Errorf("with %s at level %d, the pause says %q", card.Name(), level, r.read())
		}
	}
}
