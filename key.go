package drowse

// Key is a key by its physical position, named after what a US keyboard has there. So
// KeyW is the Z of a French keyboard. Any KeyboardEvent.code is a Key: Key("Numpad5").
type Key string

// The mouse's buttons count as keys.
const (
	MouseLeft   Key = "MouseLeft"
	MouseMiddle Key = "MouseMiddle"
	MouseRight  Key = "MouseRight"
)

// The common keys. Tab is left to the page, so that the keyboard focus can leave the game.
const (
	KeyLeft         Key = "ArrowLeft"
	KeyRight        Key = "ArrowRight"
	KeyUp           Key = "ArrowUp"
	KeyDown         Key = "ArrowDown"
	KeySpace        Key = "Space"
	KeyEnter        Key = "Enter"
	KeyEscape       Key = "Escape"
	KeyBackspace    Key = "Backspace"
	KeyShiftLeft    Key = "ShiftLeft"
	KeyShiftRight   Key = "ShiftRight"
	KeyControlLeft  Key = "ControlLeft"
	KeyControlRight Key = "ControlRight"
	KeyMinus        Key = "Minus"
	KeyEqual        Key = "Equal"

	KeyA Key = "KeyA"
	KeyB Key = "KeyB"
	KeyC Key = "KeyC"
	KeyD Key = "KeyD"
	KeyE Key = "KeyE"
	KeyF Key = "KeyF"
	KeyG Key = "KeyG"
	KeyH Key = "KeyH"
	KeyI Key = "KeyI"
	KeyJ Key = "KeyJ"
	KeyK Key = "KeyK"
	KeyL Key = "KeyL"
	KeyM Key = "KeyM"
	KeyN Key = "KeyN"
	KeyO Key = "KeyO"
	KeyP Key = "KeyP"
	KeyQ Key = "KeyQ"
	KeyR Key = "KeyR"
	KeyS Key = "KeyS"
	KeyT Key = "KeyT"
	KeyU Key = "KeyU"
	KeyV Key = "KeyV"
	KeyW Key = "KeyW"
	KeyX Key = "KeyX"
	KeyY Key = "KeyY"
	KeyZ Key = "KeyZ"

	Key0 Key = "Digit0"
	Key1 Key = "Digit1"
	Key2 Key = "Digit2"
	Key3 Key = "Digit3"
	Key4 Key = "Digit4"
	Key5 Key = "Digit5"
	Key6 Key = "Digit6"
	Key7 Key = "Digit7"
	Key8 Key = "Digit8"
	Key9 Key = "Digit9"
)
