package action

import (
	"slices"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/gamepad"
)

// kind is the group of bindings that is replaced, and saved, as one.
type kind uint8

const (
	keys kind = iota // with the mouse buttons
	pad
	kinds
)

// Binding is a key, a mouse button or a gamepad's button. Bindings can be compared with ==.
type Binding struct {
	kind   kind
	button gamepad.Button
	key    drowse.Key
}

// Key returns the binding of a key or a mouse button.
func Key(key drowse.Key) Binding { return Binding{kind: keys, key: key} }

// Pad returns the binding of a gamepad's button, or of a stick's direction such as gamepad.LeftStickUp.
func Pad(button gamepad.Button) Binding { return Binding{kind: pad, button: button} }

// Key returns the binding's key or mouse button, if it is one.
func (b Binding) Key() (key drowse.Key, ok bool) { return b.key, b.kind == keys }

// Pad returns the binding's gamepad button, if it is one.
func (b Binding) Pad() (button gamepad.Button, ok bool) { return b.button, b.kind == pad }

// padCodes names the buttons in saved bindings, in the order of gamepad.Button. Players' saves depend on them.
var padCodes = [...]string{
	"South", "East", "West", "North", "LeftBumper", "RightBumper", "LeftTrigger", "RightTrigger", "Select", "Start",
	"LeftStickButton", "RightStickButton", "Up", "Down", "Left", "Right", "Home",
	"LeftStickUp", "LeftStickDown", "LeftStickLeft", "LeftStickRight",
	"RightStickUp", "RightStickDown", "RightStickLeft", "RightStickRight",
}

// String returns the binding as it is saved, such as "KeyW" or "South". For players, see [Set.BindingName].
func (b Binding) String() string {
	if b.kind == keys {
		return string(b.key)
	}
	if int(b.button) < len(padCodes) {
		return padCodes[b.button]
	}
	return strconv.Itoa(int(b.button))
}

// exists reports whether a player can press the binding.
func (b Binding) exists() bool {
	if b.kind == pad {
		return int(b.button) < len(padCodes)
	}
	return isKey(string(b.key))
}

func parseBinding(k kind, code string) (b Binding, exists bool) {
	if k == keys {
		return Key(drowse.Key(code)), isKey(code) || isListed(code, rareKeys)
	}
	i := slices.Index(padCodes[:], code)
	return Pad(gamepad.Button(i)), i >= 0
}

// namedKeys has the mouse buttons, and the values of KeyboardEvent.code that reach a game and have no number or letter.
const namedKeys = " MouseLeft MouseMiddle MouseRight Backquote Backslash BracketLeft BracketRight Comma Equal IntlBackslash IntlRo" +
	" IntlYen Minus Period Quote Semicolon Slash AltLeft AltRight Backspace CapsLock ContextMenu ControlLeft ControlRight Enter" +
	" ShiftLeft ShiftRight Space Convert KanaMode NonConvert Delete End Help Home Insert PageDown PageUp ArrowDown ArrowLeft" +
	" ArrowRight ArrowUp NumLock NumpadAdd NumpadComma NumpadDecimal NumpadDivide NumpadEnter NumpadEqual NumpadMultiply" +
	" NumpadSubtract Escape PrintScreen ScrollLock Pause "

// rareKeys has the other values of KeyboardEvent.code. Players cannot choose them, but a game may bind them.
const rareKeys = " Tab MetaLeft MetaRight Fn FnLock Eject Power Sleep WakeUp AudioVolumeDown AudioVolumeMute AudioVolumeUp" +
	" BrowserBack BrowserFavorites BrowserForward BrowserHome BrowserRefresh BrowserSearch BrowserStop LaunchApp1 LaunchApp2" +
	" LaunchMail MediaPlayPause MediaSelect MediaStop MediaTrackNext MediaTrackPrevious Again Copy Cut Find Open Paste Props" +
	" Select Undo NumpadBackspace NumpadClear NumpadClearEntry NumpadHash NumpadParenLeft NumpadParenRight NumpadStar" +
	" NumpadMemoryAdd NumpadMemoryClear NumpadMemoryRecall NumpadMemoryStore NumpadMemorySubtract "

func isListed(code, list string) bool {
	return !strings.Contains(code, " ") && strings.Contains(list, " "+code+" ")
}

func isKey(code string) bool {
	numbered := func(prefix string, first, last int) bool {
		n, err := strconv.Atoi(strings.TrimPrefix(code, prefix))
		return err == nil && n >= first && n <= last && code == prefix+strconv.Itoa(n)
	}
	return len(code) == 4 && code >= "KeyA" && code <= "KeyZ" ||
		numbered("Digit", 0, 9) || numbered("Numpad", 0, 9) || numbered("F", 1, 24) || numbered("Lang", 1, 5) ||
		isListed(code, namedKeys)
}

// byKind sorts bindings into their kinds, without repeats.
func byKind(bindings []Binding) (lists [kinds][]Binding) {
	for _, b := range bindings {
		if b != (Binding{}) && !slices.Contains(lists[b.kind], b) {
			lists[b.kind] = append(lists[b.kind], b)
		}
	}
	return lists
}
