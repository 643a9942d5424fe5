package output

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// New returns the system's device, without opening it. The system's mixer may show the game's name.
func New(name string) Device {
	alsa := otoDevice{name: name}
	hasServer := os.Getenv("PULSE_SERVER") != ""
	return func(fill Fill) error {
		server, err := dialPulse(name)
		switch {
		case err == nil:
			hasServer = true
			return server.play(fill)
		case hasServer: // ALSA would keep the card from the server when that comes back
			return err
		case !hasALSA():
			return fmt.Errorf("there is no sound card, and %w", err)
		}
		if alsaErr := alsa.play(fill); alsaErr != nil {
			return fmt.Errorf("%w, and ALSA has failed: %w", err, alsaErr)
		}
		return nil
	}
}

// hasALSA looks for a card or a user's configuration. Without either, libasound would only print pages of errors.
func hasALSA() bool {
	cards, _ := filepath.Glob("/dev/snd/pcm*p") // fails only for a bad pattern
	_, err := os.Stat(os.Getenv("HOME") + "/.asoundrc")
	return len(cards) > 0 || !errors.Is(err, os.ErrNotExist)
}
