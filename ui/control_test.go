package ui_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/ui"
)

var nan = float32(math.NaN())

func startWith(t *testing.T, config drowse.Config, options drowsetest.Options) (*drowsetest.Game, drowse.Layer) {
	g := drowsetest.Run(t, config, func(*drowse.App) error { return nil }, options)
	hud := g.App.NewLayer()
	hud.SetFixed(true)
	return g, hud
}

func start(t *testing.T) (*drowsetest.Game, drowse.Layer) {
	return startWith(t, drowse.Config{}, drowsetest.Options{Size: geom.V(400, 300)})
}

func buttonAt(parent drowse.Parent, name string, x, y int, activate func()) ui.Button {
	b := ui.NewButton(parent, name, activate, ui.ButtonOptions{Size: geom.V(100, 40)})
	b.SetPos(geom.V(x, y))
	return b
}

func names(g *drowsetest.Game) string {
	var all []string
	for _, c := range g.Controls() {
		all = append(all, c.Name)
	}
	return strings.Join(all, " ")
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestButtonTakesAClickBeforeTheWorld(t *testing.T) {
	g, hud := start(t)
	var clicks, world, keys int
	b := buttonAt(hud, "Go", 100, 100, func() { clicks++ })
	g.App.OnUpdate(func(t drowse.Tick) {
		if t.Input.Pointer().Pressed {
			world++
		}
		if t.Input.Pressed(drowse.KeySpace) {
			keys++
		}
	})
	g.Settle()
	g.Click(geom.V(100, 100))
	g.Tap(drowse.KeySpace)
	same(t, "clicks, the world's, keys", [3]int{clicks, world, keys}, [3]int{1, 0, 1})
	b.SetDisabled(true)
	g.Click(geom.V(100, 100))
	same(t, "disabled", [2]int{clicks, world}, [2]int{1, 0})
	b.SetVisible(false)
	g.Click(geom.V(100, 100))
	same(t, "hidden", [2]int{clicks, world}, [2]int{1, 1})
	g.AssertAsleep()
}

func TestStatesFollowPointers(t *testing.T) {
	g, hud := start(t)
	clicks, seen := 0, []ui.State(nil)
	b := buttonAt(hud, "Go", 100, 100, func() { clicks++ })
	b.OnState(func(s ui.State) { seen = append(seen, s) })
	g.MoveMouse(geom.V(100, 100))
	g.Press(drowse.MouseLeft)
	g.MoveMouse(geom.V(300, 100))
	g.Release(drowse.MouseLeft)
	g.Settle()
	same(t, "clicks after a release elsewhere", clicks, 0)
	g.Touch(1, geom.V(100, 100))
	g.Lift(1)
	g.Settle()
	same(t, "clicks after a tap", clicks, 1)
	over, down := ui.State{Hovered: true}, ui.State{Hovered: true, Pressed: true}
	if want := []ui.State{{}, over, down, {}, over, down, over, {}}; !slices.Equal(seen, want) {
		t.Errorf("states were %+v, want %+v", seen, want)
	}
}

func TestTabOrderAndKeys(t *testing.T) {
	g, hud := start(t)
	var log []string
	add := func(parent drowse.Parent, name string, y int) ui.Button {
		return buttonAt(parent, name, 100, y, func() { log = append(log, name) })
	}
	add(hud, "a", 30)
	add(g.App.NewScene().NewLayer(), "above", 80)
	add(hud, "off", 130).SetDisabled(true)
	ui.NewProgress(hud, "bar", ui.ProgressOptions{}).SetPos(geom.V(200, 280))
	b := add(hud, "b", 180)
	g.App.OnUpdate(func(t drowse.Tick) {
		for _, key := range []drowse.Key{drowse.KeyEnter, drowse.KeySpace, drowse.KeyEscape} {
			if t.Input.Pressed(key) {
				log = append(log, "game:"+string(key))
			}
		}
	})
	same(t, "order", names(g), "above a off bar b")
	same(t, "stops", [...]string{g.Tab(), g.Tab(), g.Tab(), g.Tab(), g.ShiftTab()}, [...]string{"above", "a", "b", "", "b"})
	same(t, "focused", b.State().Focused, true)
	g.Tap(drowse.KeyEnter)
	g.Tap(drowse.KeySpace)
	g.Tap(drowse.KeyEscape)
	g.Activate("a")
	b.SetDisabled(true)
	g.Settle()
	g.Tap(drowse.KeyEnter)
	same(t, "log", strings.Join(log, " "), "b b game:Escape a game:Enter")
	same(t, "state", b.State(), ui.State{Disabled: true})
}

func TestControlsOutOfReachAreGone(t *testing.T) {
	g, _ := start(t)
	scene := g.App.NewScene()
	group := scene.NewLayer().NewGroup()
	b := buttonAt(group, "Go", 100, 100, nil)
	modal := g.App.NewScene()
	choose := func(hide bool, hidden, shown float32) float32 {
		if hide {
			return hidden
		}
		return shown
	}
	for name, hide := range map[string]func(bool){
		"hidden":       func(on bool) { b.SetVisible(!on) },
		"group hidden": func(on bool) { group.SetVisible(!on) },
		"transparent":  func(on bool) { group.SetAlpha(choose(on, 0, 1)) },
		"off screen":   func(on bool) { scene.Camera().SetOffset(geom.V(choose(on, 999, 0), 0)) },
		"clipped":      func(on bool) { group.SetClip(geom.XYWH(0, 0, 400, choose(on, 50, 300))) },
		"NaN":          func(on bool) { group.SetPos(geom.V(choose(on, nan, 0), 0)) },
		"paused":       scene.SetPaused,
		"scene hidden": func(on bool) { scene.SetVisible(!on) },
		"under modal":  modal.SetModal,
	} {
		b.Focus()
		same(t, "focused before "+name, g.Controls()[0].Focused, true)
		hide(true)
		same(t, name, names(g), "")
		same(t, "focused while "+name, b.State().Focused, false)
		g.AssertAsleep()
		hide(false)
		same(t, "no longer "+name, names(g), "Go")
	}
	b.Focus()
	g.Settle()
	scene.Close()
	same(t, "closed", names(g), "")
	g.AssertAsleep()
}

func TestFocusWaitsUntilAControlShows(t *testing.T) {
	g, hud := start(t)
	b := buttonAt(hud, "Go", 100, 100, nil)
	b.SetAlpha(0)
	b.Focus()
	g.AssertAsleep()
	b.SetAlpha(0.1)
	g.App.OnUpdate(func(drowse.Tick) { b.Focus() })
	g.AssertAsleep()
	same(t, "focused", b.State().Focused, true)
}

func TestAnyNodeCanBeAControl(t *testing.T) {
	g, _ := startWith(t, drowse.Config{Size: geom.V(200, 100)}, drowsetest.Options{Size: geom.V(400, 400), PixelRatio: 1.5})
	card := g.App.NewLayer().NewGroup()
	shape.New(card, shape.Rect(geom.XYWH(0, 0, 20, 30)))
	shape.New(card, shape.Circle(5))
	card.SetPos(geom.V(100, 50))
	g.App.Camera().SetZoom(1.5)
	c := ui.NewControl(card, "Card", card.Remove)
	c.SetName("Faster")
	same(t, "control", g.Controls()[0], drowsetest.Control{Role: "button", Name: "Faster", Rect: geom.XYWH(92.5, 42.5, 37.5, 52.5)})
	g.Click(geom.V(110, 70))
	same(t, "left after it removed itself", names(g), "")
	g.AssertAsleep()
}

func TestButtonFitsAndIsNamedByItsText(t *testing.T) {
	g, hud := start(t)
	hud.SetPos(geom.V(200, 100))
	b := ui.NewButton(hud, "Go", nil, ui.ButtonOptions{})
	icon := ui.NewButton(hud, "x", nil, ui.ButtonOptions{Name: "Close", Size: geom.V(45, 0)})
	narrow := b.Size()
	b.SetText("Continue")
	icon.SetText("×")
	same(t, "names", names(g), "Continue Close")
	same(t, "icon's size", icon.Size(), geom.V(45, 45))
	if b.Size().X <= narrow.X || b.Size().Y != narrow.Y {
		t.Errorf("a longer text took the size from %v to %v", narrow, b.Size())
	}
}

func TestProgress(t *testing.T) {
	g, hud := start(t)
	bar := ui.NewProgress(hud, "Health", ui.ProgressOptions{Size: geom.V(206, 18)})
	bar.SetPos(geom.V(200, 100))
	for _, c := range []struct {
		value           float32
		percent, pixels int
	}{{0.25, 25, 50}, {nan, 0, 0}, {7, 100, 200}, {0.999, 99, 199}, {-1, 0, 0}} {
		bar.SetValue(c.value)
		picture, full := g.Picture(), 0
		for x := range 400 {
			if picture.RGBAAt(x, 100).B > 200 {
				full++
			}
		}
		if got := g.Controls()[0].Percent; got != c.percent || max(full-c.pixels, c.pixels-full) > 1 {
			t.Errorf("%v shows %d%% and %d pixels, want %d%% and %d", c.value, got, full, c.percent, c.pixels)
		}
	}
}

func TestField(t *testing.T) {
	g, hud := start(t)
	f := ui.NewField(hud, "Name", ui.FieldOptions{MaxLength: 6})
	f.SetPos(geom.V(200, 100))
	var log []string
	f.OnChange(func(s string) { log = append(log, s) })
	f.OnSubmit(func(s string) { log = append(log, "submit "+s) })
	g.App.OnUpdate(func(t drowse.Tick) {
		if t.Input.Pressed(drowse.KeyW) {
			log = append(log, "game")
		}
	})
	g.Click(geom.V(200, 100))
	g.Type("né😀")
	g.Type("!😀")
	g.Tap(drowse.KeyBackspace)
	g.Tap(drowse.KeyW)
	g.Tap(drowse.KeyEnter)
	g.AssertAsleep()
	same(t, "idle with the keyboard", g.Count(func() { g.Advance(time.Hour) }), drowsetest.Counts{})
	g.Tap(drowse.KeyEscape)
	g.Tap(drowse.KeyW)
	same(t, "log", strings.Join(log, ","), "né😀,né😀!,né😀,submit né😀,game")
	f.SetText("a\r\nb\xffcdefg")
	same(t, "cleaned text", g.Controls()[0].Text, "a b\ufffdcd")
	g.Activate("Name")
	g.Click(geom.V(10, 290))
	same(t, "focused after a click elsewhere", f.State().Focused, false)
}

// tappedControls lets a test send events that arrive together, before one tick.
type tappedControls struct {
	device.Controls
	deliver func(device.ControlEvent, int, string)
	lastID  int
}

func (c *tappedControls) Listen(deliver func(device.ControlEvent, int, string)) {
	c.deliver = deliver
	c.Controls.Listen(deliver)
}

func (c *tappedControls) Insert(id, after int, traits *device.Traits) {
	c.lastID = id
	c.Controls.Insert(id, after, traits)
}

func TestTypingOutlivesTheClearingOfAField(t *testing.T) {
	g, hud := start(t)
	devices := &(*core.Scene)(g.App.Scene).App().Host.Devices
	page := &tappedControls{Controls: devices.Controls}
	devices.Controls = page
	f := ui.NewField(hud, "Chat", ui.FieldOptions{})
	f.OnSubmit(func(string) { f.SetText("") })
	g.Activate("Chat")
	page.deliver(device.Edited, page.lastID, "one")
	page.deliver(device.Activated, page.lastID, "")
	page.deliver(device.Edited, page.lastID, "onet")
	page.deliver(device.Edited, page.lastID, "onetwo")
	g.Settle()
	same(t, "text", f.Text(), "two")
	same(t, "text on the page", g.Controls()[0].Text, "two")
}

func TestAChangeThatOnlyThePageShowsWakesTheGameWithoutDrawing(t *testing.T) {
	g, hud := start(t)
	b, bar := buttonAt(hud, "Go", 100, 100, nil), ui.NewProgress(hud, "Bar", ui.ProgressOptions{})
	card := hud.NewSprite(nil)
	hidden := ui.NewControl(card, "Card", nil)
	g.AssertAsleep()
	for name, change := range map[string]func(){
		"a button's name":         func() { b.SetName("Start") },
		"a bar's name":            func() { bar.SetName("Health") },
		"a control off the page":  func() { hidden.SetDisabled(true) },
		"a new control on a node": func() { ui.NewControl(card, "Another", nil) },
	} {
		change()
		counts := g.Count(g.AssertAsleep)
		same(t, "ticks and frames for "+name, [2]int{counts.Ticks, counts.Frames}, [2]int{2, 0})
		if name != "a new control on a node" {
			change()
			same(t, "asleep after setting again "+name, g.Asleep(), true)
		}
	}
	same(t, "names on the page", g.Controls()[0].Name+" "+g.Controls()[1].Name, "Start Health")
}

func TestAKeyMeetsTheControlAsTheTestLeftIt(t *testing.T) {
	g, hud := start(t)
	f, presses := ui.NewField(hud, "Name", ui.FieldOptions{}), 0
	g.App.OnUpdate(func(t drowse.Tick) {
		if t.Input.Pressed(drowse.KeyRight) {
			presses++
		}
	})
	g.Activate("Name")
	g.Type("abc")
	f.SetText("hello")
	g.Tap(drowse.KeyBackspace)
	same(t, "text", f.Text(), "hell")
	f.Remove()
	g.Tap(drowse.KeyRight)
	same(t, "presses that reached the game", presses, 1)
}

func TestEarlierUpdatesSeeAControlThatALaterOneDisabled(t *testing.T) {
	g, hud := start(t)
	control := ui.NewControl(hud.NewSprite(nil), "Card", nil)
	var due, seen bool
	g.App.OnUpdate(func(drowse.Tick) { seen = control.State().Disabled })
	g.App.OnUpdate(func(drowse.Tick) { control.SetDisabled(due) })
	g.App.After(time.Second, func() { due = true })
	g.Advance(2 * time.Second)
	same(t, "seen", seen, true)
}

func TestThePageIsWrittenOnlyOnChange(t *testing.T) {
	g, hud := start(t)
	b, bar := buttonAt(hud, "Go", 100, 100, nil), ui.NewProgress(hud, "Bar", ui.ProgressOptions{})
	f := ui.NewField(hud, "Name", ui.FieldOptions{})
	ui.Anchor(f, geom.V(0.5, 1), geom.V(0, -30))
	g.App.OnUpdate(func(drowse.Tick) {
		g.App.Camera().SetOffset(g.App.Camera().Offset().Add(geom.V(1, 0)))
		bar.SetValue(bar.Value() + 1e-5)
		b.SetText("Go")
		f.SetText("same")
	})
	g.Advance(time.Second)
	page := ext.Devices(g.App).Controls.(interface{ Writes() int })
	before := page.Writes()
	same(t, "allocations in a frame", testing.AllocsPerRun(60, g.Step), 0)
	same(t, "writes while nothing moved", page.Writes()-before, 0)
	b.Move(geom.V(3, 0))
	g.Advance(time.Second)
	same(t, "writes for one move", page.Writes()-before, 1)
}
