package device

// PointerLock hides the mouse and keeps it in the game. While it is locked, the host sends platform.MouseMotion events.
type PointerLock interface {
	// Listen is called once, first. Changed must only queue the news for the next tick. Refused is true if a
	// request has failed.
	Listen(changed func(locked, refused bool))
	// Set asks to lock the mouse, or unlocks it.
	Set(locked bool)
}
