//go:build drowse_desktop && !js

package window

import (
	"strconv"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
)

// codes has the KeyboardEvent.code of each key. GLFW too names a key by its position on a US keyboard.
var codes = func() map[glfw.Key]string {
	codes := map[glfw.Key]string{
		glfw.KeySpace: "Space", glfw.KeyApostrophe: "Quote", glfw.KeyComma: "Comma", glfw.KeyMinus: "Minus",
		glfw.KeyPeriod: "Period", glfw.KeySlash: "Slash", glfw.KeySemicolon: "Semicolon", glfw.KeyEqual: "Equal",
		glfw.KeyLeftBracket: "BracketLeft", glfw.KeyBackslash: "Backslash", glfw.KeyRightBracket: "BracketRight",
		glfw.KeyGraveAccent: "Backquote", glfw.KeyWorld1: "IntlBackslash", glfw.KeyWorld2: "IntlBackslash",
		glfw.KeyEscape: "Escape", glfw.KeyEnter: "Enter", glfw.KeyTab: "Tab", glfw.KeyBackspace: "Backspace",
		glfw.KeyInsert: "Insert", glfw.KeyDelete: "Delete", glfw.KeyHome: "Home", glfw.KeyEnd: "End",
		glfw.KeyRight: "ArrowRight", glfw.KeyLeft: "ArrowLeft", glfw.KeyDown: "ArrowDown", glfw.KeyUp: "ArrowUp",
		glfw.KeyPageUp: "PageUp", glfw.KeyPageDown: "PageDown", glfw.KeyCapsLock: "CapsLock", glfw.KeyScrollLock: "ScrollLock",
		glfw.KeyNumLock: "NumLock", glfw.KeyPrintScreen: "PrintScreen", glfw.KeyPause: "Pause", glfw.KeyMenu: "ContextMenu",
		glfw.KeyKPDecimal: "NumpadDecimal", glfw.KeyKPDivide: "NumpadDivide", glfw.KeyKPMultiply: "NumpadMultiply",
		glfw.KeyKPSubtract: "NumpadSubtract", glfw.KeyKPAdd: "NumpadAdd", glfw.KeyKPEnter: "NumpadEnter", glfw.KeyKPEqual: "NumpadEqual",
		glfw.KeyLeftShift: "ShiftLeft", glfw.KeyLeftControl: "ControlLeft", glfw.KeyLeftAlt: "AltLeft", glfw.KeyLeftSuper: "MetaLeft",
		glfw.KeyRightShift: "ShiftRight", glfw.KeyRightControl: "ControlRight", glfw.KeyRightAlt: "AltRight", glfw.KeyRightSuper: "MetaRight",
	}
	for i := range 26 {
		codes[glfw.KeyA+glfw.Key(i)] = "Key" + string(rune('A'+i))
	}
	for i := range 10 {
		codes[glfw.Key0+glfw.Key(i)], codes[glfw.KeyKP0+glfw.Key(i)] = "Digit"+strconv.Itoa(i), "Numpad"+strconv.Itoa(i)
	}
	for i := range 24 {
		codes[glfw.KeyF1+glfw.Key(i)] = "F" + strconv.Itoa(i+1)
	}
	return codes
}()

func (w *window) listenToKeys() {
	w.glfw.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, mods glfw.ModifierKey) {
		w.listener.Key(desktop.Key{
			Code: codes[key], Character: character(key), Down: action != glfw.Release, Repeat: action == glfw.Repeat,
			Shift: mods&glfw.ModShift != 0, Control: mods&glfw.ModControl != 0, Alt: mods&glfw.ModAlt != 0, Meta: mods&glfw.ModSuper != 0,
		})
	})
	w.glfw.SetCharCallback(func(_ *glfw.Window, r rune) { w.listener.Text(string(r)) })
}

// character returns what a key gives without modifiers. GLFW reports an error for a key that the keyboard lacks.
func character(key glfw.Key) string {
	if key == glfw.KeyUnknown || glfw.GetKeyScancode(key) < 0 {
		return ""
	}
	return glfw.GetKeyName(key, 0)
}

func (*window) Layout(each func(code, character string)) {
	for key, code := range codes {
		if c := character(key); c != "" && key <= glfw.KeyWorld2 {
			each(code, c)
		}
	}
}
