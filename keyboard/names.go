// Package keyboard has the characters behind the keys: a key's name on the player's layout, and
// the text that the player types without a text field.
//
// Under go test the test sets the layout and types: see drowsetest.Game.SetKeyLayout and Type.
package keyboard

import (
	"strings"
	"unicode/utf8"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// layout is what an app knows of the player's keyboard.
type layout struct {
	names     map[drowse.Key]string
	listeners loop.List[func()]
	notifying bool // a call of the listeners has been posted
}

func layoutOf(app *drowse.App) *layout {
	return ext.PerApp(app, func() *layout {
		l := &layout{names: map[drowse.Key]string{}}
		if device := ext.Devices(app).Keyboard; device != nil {
			device.WatchLayout(func(code, character string) {
				app.Post(func() { l.learn(app, drowse.Key(code), character) })
			})
		}
		return l
	})
}

// Name returns what is printed on a key of the player's keyboard, such as "Z" for KeyW in France, or
// "Left Shift". Until the browser has told the layout, it is the name on a US keyboard: see [OnLayout].
func Name(app *drowse.App, key drowse.Key) string { return layoutOf(app).name(key) }

// OnLayout calls fn when the [Name] of a key has changed. Chrome and Edge tell the whole layout
// just after the start. Other browsers reveal a key's character when it is first pressed.
func OnLayout(scene *drowse.Scene, fn func()) *drowse.Task {
	return listen(scene, &layoutOf(scene.App()).listeners, fn, fn == nil)
}

// listen adds fn to a list until the scene closes.
func listen[F any](scene *drowse.Scene, list *loop.List[F], fn F, isNil bool) *drowse.Task {
	if isNil {
		panic("keyboard: the callback is nil")
	}
	task := list.Add(loop.Cause{}, fn)
	scene.OnClose(task.Stop)
	return (*drowse.Task)(task)
}

func (l *layout) name(key drowse.Key) string {
	if name, ok := l.names[key]; ok {
		return name
	}
	return usName(key)
}

func (l *layout) learn(app *drowse.App, key drowse.Key, character string) {
	if !followsLayout(key) {
		return
	}
	name := usName(key)
	// Keyboards for other scripts also show the Latin letters, and players know their keys by those.
	const firstGreek, firstSymbol, lastSymbol = 0x370, 0x2000, 0x20ff
	if r, _ := utf8.DecodeRuneInString(character); r > ' ' && r < firstGreek || r >= firstSymbol && r <= lastSymbol {
		name = strings.ToUpper(character)
	}
	if name == l.name(key) {
		return
	}
	l.names[key] = name
	if !l.notifying { // a whole layout arrives key by key
		l.notifying = true
		app.Post(func() {
			l.notifying = false
			l.listeners.Each(func(_ *loop.Task, fn func()) { fn() })
		})
	}
}

// followsLayout is false for the digits, which keep their names where they need Shift, as in France.
func followsLayout(key drowse.Key) bool {
	return strings.HasPrefix(string(key), "Key") || strings.HasPrefix(string(key), "Intl") || punctuation(key) != ""
}

func punctuation(key drowse.Key) string {
	const characters = "`-=[]\\;',./"
	for i, code := range [...]drowse.Key{
		"Backquote", "Minus", "Equal", "BracketLeft", "BracketRight", "Backslash", "Semicolon", "Quote", "Comma", "Period", "Slash",
	} {
		if code == key {
			return characters[i : i+1]
		}
	}
	return ""
}

var specialNames = [...][2]string{
	{"Escape", "Esc"}, {"ArrowLeft", "Left"}, {"ArrowRight", "Right"}, {"ArrowUp", "Up"}, {"ArrowDown", "Down"},
	{"ShiftLeft", "Left Shift"}, {"ShiftRight", "Right Shift"}, {"ControlLeft", "Left Ctrl"}, {"ControlRight", "Right Ctrl"},
	{"AltLeft", "Left Alt"}, {"AltRight", "Right Alt"}, {"ContextMenu", "Menu"},
	{"MouseLeft", "Left click"}, {"MouseMiddle", "Middle click"}, {"MouseRight", "Right click"},
	{"NumpadAdd", "Numpad +"}, {"NumpadSubtract", "Numpad -"}, {"NumpadMultiply", "Numpad *"}, {"NumpadDivide", "Numpad /"},
	{"NumpadDecimal", "Numpad ."},
}

func usName(key drowse.Key) string {
	code := string(key)
	if name := punctuation(key); name != "" {
		return name
	}
	for _, special := range specialNames {
		if special[0] == code {
			return special[1]
		}
	}
	for _, prefix := range [...]string{"Key", "Digit"} {
		if rest, ok := strings.CutPrefix(code, prefix); ok && len(rest) == 1 {
			return rest
		}
	}
	return spaced(code)
}

// spaced turns "PageUp" into "Page Up" and "Numpad5" into "Numpad 5", and leaves "F11" alone.
func spaced(code string) string {
	lower := func(c byte) bool { return c >= 'a' && c <= 'z' }
	for i := 1; i < len(code); i++ {
		if lower(code[i-1]) && !lower(code[i]) && code[i] < utf8.RuneSelf {
			return code[:i] + " " + spaced(code[i:])
		}
	}
	return code
}
