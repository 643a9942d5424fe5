//go:build !race

package output

import "testing"

var otoTested bool

// oto is for macOS and ALSA, but it also speaks to PulseAudio. The race detector objects to how it hangs up there.
func TestOtoPlaysEverySampleAfterASuspension(t *testing.T) {
	if otoTested {
		t.Skip("a process may make only one context")
	}
	otoTested = true
	s, device := startServer(t), &otoDevice{}
	for range 2 {
		s.playAndCompare(t, device.play)
	}
}
