package rules

import "time"

const (
	// starGap is the shortest wait for a falling star, and starStay is how long one can be caught.
	starGap  = 32 * time.Second
	starStay = 12 * time.Second
	// A star is worth starSeconds of the harbor's light, or a blaze of blazeTime.
	starSeconds = 12
	blazeTime   = 8 * time.Second
	// BlazeFactor multiplies the harbor's light during a blaze.
	BlazeFactor = 3
)

// sky is the state of the falling stars. It is not saved.
type sky struct {
	// fallen counts the stars that have come and gone, and waited is the time since the last one went.
	fallen        int
	waited, blaze time.Duration
}

func (h *Harbor) starDue() time.Duration {
	gap := starGap + time.Duration(h.sky.fallen*7%13)*time.Second // uneven, and the same in every game
	if h.Hosts(Owl) {
		return gap / 2
	}
	return gap
}

func (h *Harbor) advanceSky(d time.Duration) {
	h.sky.blaze = max(0, h.sky.blaze-d)
	h.sky.waited += d
	if h.sky.waited >= h.starDue()+starStay {
		h.sky.fallen, h.sky.waited = h.sky.fallen+1, 0
	}
}

// Star reports whether a star can be caught, and how many came before it.
func (h *Harbor) Star() (number int, falling bool) { return h.sky.fallen, h.sky.waited >= h.starDue() }

// Blaze returns how much longer the harbor makes BlazeFactor times its light.
func (h *Harbor) Blaze() time.Duration { return h.sky.blaze }

// Catch takes the falling star, if there is one. Stars take turns to give light at once and to start a blaze, which returns no light.
func (h *Harbor) Catch() (light float64, caught bool) {
	if _, falling := h.Star(); !falling {
		return 0, false
	}
	h.Stars++
	h.sky.fallen, h.sky.waited = h.sky.fallen+1, 0
	if h.Stars%2 == 0 {
		h.sky.blaze += time.Duration(float64(blazeTime) * h.product(MultiplyStar))
		return 0, true
	}
	return h.gain(h.SteadyRate() * starSeconds * h.product(MultiplyStar)), true
}
