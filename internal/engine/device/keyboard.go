package device

// Keyboard reports the characters behind the keys. Its callbacks must only queue their work for the next tick.
type Keyboard interface {
	// WatchLayout is called once. It reports the character that a key gives without modifiers, whenever
	// the host learns it.
	WatchLayout(learned func(code, character string))
	// WatchText starts to report what the player types into the game, with "\b" for Backspace and "\n"
	// for Enter. Nil stops it.
	WatchText(typed func(text string))
}
