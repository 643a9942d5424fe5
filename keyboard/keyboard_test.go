package keyboard_test

import (
	"slices"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/keyboard"
	"github.com/drowse-engine/drowse/ui"
)

func start(t *testing.T) *drowsetest.Game {
	t.Helper()
	return drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return nil }, drowsetest.Options{})
}

func wantNames(t *testing.T, g *drowsetest.Game, names map[drowse.Key]string) {
	t.Helper()
	for key, want := range names {
		if got := keyboard.Name(g.App, key); got != want {
			t.Errorf("%q is called %q, want %q", key, got, want)
		}
	}
}

func TestNamesFollowTheLayout(t *testing.T) {
	g := start(t)
	wantNames(t, g, map[drowse.Key]string{
		"KeyW": "W", "Digit1": "1", "Backslash": `\`, "Slash": "/", "ShiftLeft": "Left Shift", "F11": "F11", "PageUp": "Page Up",
		"Numpad5": "Numpad 5", "Space": "Space", "MouseRight": "Right click", "": "", "Key": "Key", "aé": "aé",
	})
	changes := 0
	keyboard.OnLayout(g.App.Scene, func() { changes++ })
	g.SetKeyLayout(map[drowse.Key]string{"KeyW": "z", "Digit1": "&", "Semicolon": "ö", "Minus": "ß", "KeyA": "ф", "Space": " ", "KeyB": ""})
	g.Settle()
	wantNames(t, g, map[drowse.Key]string{"KeyW": "Z", "Digit1": "1", "Semicolon": "Ö", "Minus": "ß", "KeyA": "A", "Space": "Space", "KeyB": "B"})
	g.SetKeyLayout(map[drowse.Key]string{"KeyW": "Z", "KeyE": "e"})
	g.AssertAsleep()
	if changes != 1 {
		t.Errorf("OnLayout was called %d times for one change", changes)
	}
}

func TestTypedTextGoesToReachableScenes(t *testing.T) {
	g := start(t)
	var below, above string
	keyboard.OnType(g.App.Scene, func(c rune) { below += string(c) })
	g.Type("é😀")
	g.Tap(drowse.KeyBackspace)

	menu := g.App.NewScene()
	menu.SetModal(true)
	keyboard.OnType(menu, func(c rune) {
		above += string(c)
		if c == 'q' {
			menu.Close()
		}
	})
	g.Type("aqb")

	field := ui.NewField(g.App.NewLayer(), "Name", ui.FieldOptions{})
	field.SetPos(g.App.Screen().Center())
	g.Activate("Name")
	g.Type("xy")
	g.Tap(drowse.KeyBackspace)
	if below != "é😀\bb" || above != "aq" || field.Text() != "x" {
		t.Errorf("the game got %q, the menu %q and the field %q", below, above, field.Text())
	}
	g.AssertAsleep()
}

func TestPressedKeysListsKeysAndMouseButtons(t *testing.T) {
	g := start(t)
	gamepad.New(g.App.Scene)
	var keys []drowse.Key
	g.App.OnUpdate(func(t drowse.Tick) {
		t.Input.Consume(drowse.KeyC)
		keys = slices.AppendSeq(keys, t.Input.PressedKeys())
	})
	g.ConnectGamepad("Pad").Press(gamepad.South)
	for _, key := range []drowse.Key{drowse.MouseRight, drowse.KeyZ, drowse.KeyC, drowse.KeyA} {
		g.Press(key)
	}
	g.Step()
	g.Step()
	if want := []drowse.Key{drowse.KeyZ, drowse.KeyA, drowse.MouseRight}; !slices.Equal(keys, want) {
		t.Errorf("got %v, want %v", keys, want)
	}
}
