package drowsetest

import (
	"maps"
	"slices"

	"github.com/drowse-engine/drowse"
)

// SetKeyLayout says which characters some keys give on the player's keyboard, for keyboard.Name.
// The other keys stay as they are, which at first is as on a US keyboard.
func (g *Game) SetKeyLayout(characters map[drowse.Key]string) {
	for _, key := range slices.Sorted(maps.Keys(characters)) {
		g.devices.Keyboard.SetCharacter(string(key), characters[key])
	}
}

// typeControl gives keyboard.OnType the character of a key that edits text.
func (g *Game) typeControl(key drowse.Key) {
	switch key {
	case drowse.KeyBackspace:
		g.devices.Keyboard.Type("\b")
	case drowse.KeyEnter:
		g.devices.Keyboard.Type("\n")
	default:
	}
}
