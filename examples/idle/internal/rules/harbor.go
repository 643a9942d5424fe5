// Package rules holds the rules of Wickhaven: what things cost and make, falling stars, and the format of a save.
// It has no clock and no renderer.
package rules

import (
	"math"
	"slices"
	"time"
)

const (
	// costGrowth is how much more each building costs than the last of its kind.
	costGrowth = 1.22
	// MaxOwned is the most buildings of one kind.
	MaxOwned = 50
	// maxLight keeps every sum finite.
	maxLight = 1e100
	// MaxAway is the longest absence that earns light.
	MaxAway = 8 * time.Hour
)

// Harbor is the state of one game. The zero value is a new game.
type Harbor struct {
	// Light is what can be spent, and Gathered is all that was ever made.
	Light, Gathered float64
	Owned           [Kinds]int
	// Guests are those who stayed, in the order of the flares.
	Guests []Guest
	// Goals counts the flares that have gone up, and then the sun.
	Goals       int
	Taps, Stars int
	// Played does not count time away. Finished is its value at sunrise.
	Played, Finished time.Duration

	// ideas has a bit for each index into Ideas.
	ideas uint64
	sky   sky
}

// Knows reports whether the idea with this index was bought.
func (h *Harbor) Knows(idea int) bool { return h.ideas>>idea&1 != 0 }

// Hosts reports whether a guest has stayed.
func (h *Harbor) Hosts(g Guest) bool { return slices.Contains(h.Guests, g) }

// ifHosts returns factor if the guest has stayed, and otherwise 1.
func (h *Harbor) ifHosts(g Guest, factor float64) float64 {
	if h.Hosts(g) {
		return factor
	}
	return 1
}

// product multiplies the amounts of the known ideas with an effect.
func (h *Harbor) product(e Effect) float64 {
	product := 1.0
	for i := range Ideas {
		if h.Knows(i) && Ideas[i].Effect == e {
			product *= Ideas[i].Amount
		}
	}
	return product
}

// Buildings returns how many buildings there are of all kinds.
func (h *Harbor) Buildings() (n int) {
	for _, owned := range h.Owned {
		n += owned
	}
	return n
}

// RateOf returns the light that one building makes in a second, without a star's help.
func (h *Harbor) RateOf(k Kind) float64 {
	rate := Buildings[k].Rate * h.product(MultiplyAll) * h.ifHosts(Cat, 1.25)
	rate *= h.ifHosts(Hare, 1+float64(h.Buildings()/3)/100)
	for i := range Ideas {
		if h.Knows(i) && Ideas[i].Effect == MultiplyKind && Ideas[i].Kind == k {
			rate *= Ideas[i].Amount
		}
	}
	switch k {
	case Boat, Jelly, Whale:
		return rate * h.ifHosts(Seal, 3)
	case Balloon, Observatory, Loom:
		return rate * h.ifHosts(Puffin, 1.7)
	case Forge:
		return rate * h.ifHosts(Bear, 2)
	default:
		return rate
	}
}

// SteadyRate returns the light that the harbor makes in a second, without a star's help.
func (h *Harbor) SteadyRate() (rate float64) {
	for k, owned := range h.Owned {
		if owned > 0 {
			rate += float64(owned) * h.RateOf(Kind(k))
		}
	}
	return rate
}

// Rate returns the light that the harbor makes in a second right now.
func (h *Harbor) Rate() float64 {
	if h.Blaze() > 0 {
		return h.SteadyRate() * BlazeFactor
	}
	return h.SteadyRate()
}

// TapValue returns the light that a tap makes.
func (h *Harbor) TapValue() float64 {
	var seconds float64
	if h.Hosts(Moth) {
		seconds = 0.125
	}
	for i := range Ideas {
		if h.Knows(i) && Ideas[i].Effect == TapFromRate {
			seconds += Ideas[i].Amount
		}
	}
	return h.product(MultiplyTap) + seconds*h.Rate()
}

// Tap tends the lamp, and returns the light that this made.
func (h *Harbor) Tap() float64 {
	h.Taps++
	return h.gain(h.TapValue())
}

func (h *Harbor) gain(light float64) float64 {
	h.Light = min(h.Light+light, maxLight)
	h.Gathered = min(h.Gathered+light, maxLight)
	return light
}

func (h *Harbor) spend(light float64) bool {
	if light > h.Light {
		return false
	}
	h.Light -= light
	return true
}

// Advance lets time pass while the player is there.
func (h *Harbor) Advance(d time.Duration) {
	if d <= 0 {
		return
	}
	h.Played += d
	blazing := min(d, h.sky.blaze)
	h.gain(h.SteadyRate() * (d + (BlazeFactor-1)*blazing).Seconds())
	if h.Buildings() > 0 {
		h.advanceSky(d)
	}
}

// Away lets time pass without the player, at half speed unless the cat keeps watch. It returns the light made.
func (h *Harbor) Away(d time.Duration) float64 {
	seconds := min(max(d, 0), MaxAway).Seconds()
	return h.gain(h.SteadyRate() * seconds / 2 * h.ifHosts(Cat, 2))
}

// Revealed reports whether a kind is for sale. Each kind is revealed by owning the one before it.
func (h *Harbor) Revealed(k Kind) bool { return k == Jar || h.Owned[k-1] > 0 || h.Owned[k] > 0 }

// Cost returns the price of the next n buildings of a kind.
func (h *Harbor) Cost(k Kind, n int) float64 {
	next := Buildings[k].Cost * math.Pow(costGrowth, float64(h.Owned[k])) * h.ifHosts(Fox, 0.75)
	return math.Round(next * (math.Pow(costGrowth, float64(n)) - 1) / (costGrowth - 1))
}

// Affordable returns how many buildings of a kind the light would buy.
func (h *Harbor) Affordable(k Kind) (n int) {
	for h.Owned[k]+n < MaxOwned && h.Cost(k, n+1) <= h.Light {
		n++
	}
	return n
}

// Build buys n buildings, and reports whether it could.
func (h *Harbor) Build(k Kind, n int) bool {
	if n < 1 || h.Owned[k]+n > MaxOwned || !h.Revealed(k) || !h.spend(h.Cost(k, n)) {
		return false
	}
	h.Owned[k] += n
	return true
}

// Offers reports whether an idea is for sale.
func (h *Harbor) Offers(idea int) bool {
	return !h.Knows(idea) && h.Owned[Ideas[idea].Kind] >= Ideas[idea].Needs
}

// With returns a copy of the harbor that knows an idea.
func (h *Harbor) With(idea int) *Harbor {
	after := *h
	after.ideas |= 1 << idea
	return &after
}

// Learn buys an idea, and reports whether it could.
func (h *Harbor) Learn(idea int) bool {
	if !h.Offers(idea) || !h.spend(Ideas[idea].Cost) {
		return false
	}
	h.ideas |= 1 << idea
	return true
}

// Won reports whether the sun is lit.
func (h *Harbor) Won() bool { return h.Goals > Flares }

// GoalCost returns the price of the next flare, or of the sun once all the flares are up.
func (h *Harbor) GoalCost() float64 { return goals[min(h.Goals, Flares)] }

// ReachGoal buys the next flare or the sun, and reports whether it could.
func (h *Harbor) ReachGoal() bool {
	if _, waiting := h.Visitors(); waiting || h.Won() || !h.spend(h.GoalCost()) {
		return false
	}
	h.Goals++
	if h.Won() {
		h.Finished = h.Played
	}
	return true
}

// Visitors returns the two who answered the last flare, while they wait for the player's choice.
func (h *Harbor) Visitors() (pair [2]Guest, waiting bool) {
	first := Guest(2 * len(h.Guests))
	return [2]Guest{first, first + 1}, len(h.Guests) < min(h.Goals, Flares)
}

// Welcome lets one of the visitors stay, and reports whether that guest was waiting.
func (h *Harbor) Welcome(g Guest) bool {
	if pair, waiting := h.Visitors(); !waiting || g != pair[0] && g != pair[1] {
		return false
	}
	h.Guests = append(h.Guests, g)
	return true
}

// Late returns a game that is a few minutes from its end.
func Late() Harbor {
	h := Harbor{
		Light: 131e12, Gathered: 4e15, Owned: [Kinds]int{32, 28, 25, 22, 20, 18, 16, 15, 12, 5},
		Guests: []Guest{Cat, Fox, Puffin, Bear}, Goals: Flares, Taps: 1200, Stars: 10, Played: 9 * time.Minute,
	}
	for i := range Ideas {
		if h.Offers(i) && Ideas[i].Cost < 50e12 {
			h.ideas |= 1 << i
		}
	}
	return h
}
