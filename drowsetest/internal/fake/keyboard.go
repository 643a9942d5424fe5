package fake

// Keyboard is a device.Keyboard.
type Keyboard struct {
	layout  [][2]string
	learned func(code, character string)
	typed   func(text string)
}

// SetCharacter says which character a key gives.
func (k *Keyboard) SetCharacter(code, character string) {
	k.layout = append(k.layout, [2]string{code, character})
	if k.learned != nil {
		k.learned(code, character)
	}
}

// Type types text, and reports whether the game listens for it.
func (k *Keyboard) Type(text string) bool {
	if k.typed == nil {
		return false
	}
	k.typed(text)
	return true
}

// WatchLayout implements device.Keyboard.
func (k *Keyboard) WatchLayout(learned func(code, character string)) {
	k.learned = learned
	for _, key := range k.layout {
		learned(key[0], key[1])
	}
}

// WatchText implements device.Keyboard.
func (k *Keyboard) WatchText(typed func(text string)) { k.typed = typed }
