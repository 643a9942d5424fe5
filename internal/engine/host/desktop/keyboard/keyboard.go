//go:build !js

// Package keyboard is the desktop's driver for the keyboard's layout and for typed text.
package keyboard

import (
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

func init() {
	desktop.Plug(func(h *desktop.Host) {
		k := &keyboard{host: h, layout: map[string]string{}}
		h.Devices.Keyboard = k
		h.Observe(k)
	})
}

type keyboard struct {
	host    *desktop.Host
	layout  map[string]string
	learned func(code, character string)
	typed   func(text string)
}

func (k *keyboard) WatchLayout(learned func(code, character string)) {
	k.learned = learned
	k.host.Window.Layout(k.learn)
}

func (k *keyboard) WatchText(typed func(text string)) { k.typed = typed }

func (k *keyboard) learn(code, character string) {
	if k.learned != nil && character != "" && k.layout[code] != character {
		k.layout[code] = character
		k.learned(code, character)
	}
}

func (k *keyboard) Key(key desktop.Key) bool {
	if !strings.HasPrefix(key.Code, "Numpad") {
		k.learn(key.Code, key.Character)
	}
	switch {
	case key.Control || key.Alt:
	case key.Code == "Backspace":
		k.Text("\b")
	case key.Code == "Enter" || key.Code == "NumpadEnter":
		k.Text("\n")
	}
	return false
}

func (k *keyboard) Text(text string) bool {
	if k.typed != nil {
		k.typed(text)
	}
	return false
}

// Event reads the layout again when the focus comes back, since the player may have changed it.
func (k *keyboard) Event(e platform.Event) bool {
	if k.learned != nil && e.Kind == platform.StateChange && e.State&platform.Unfocused == 0 {
		k.host.Window.Layout(k.learn)
	}
	return false
}
