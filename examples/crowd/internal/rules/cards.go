package rules

import "github.com/drowse-engine/drowse/physics"

// Card is an upgrade.
type Card int

// The cards, in the order of their icons.
const (
	Lantern Card = iota
	Slippers
	Porridge
	Drum
	Cocoa
	Bunks
	Bell
	cardCount
)

// MaxLevel is how often one card can be taken.
const MaxLevel = 3

var cardTexts = [cardCount]struct{ name, effect string }{
	Lantern:  {"Big Lantern", "Your light reaches farther, and guides more folk."},
	Slippers: {"Swift Slippers", "Everyone runs 15% faster."},
	Porridge: {"Hot Porridge", "The guided push 60% harder, and knock louder."},
	Drum:     {"Marching Drum", "The next heave is ready much sooner."},
	Cocoa:    {"Strong Cocoa", "Naps from clouds and rams are over in a blink."},
	Bunks:    {"Bunk Beds", "35% more folk tumble out of every toadstool."},
	Bell:     {"Alarm Bell", "A heave wakes sleepers and rattles toadstools far away."},
}

// Name returns the card's title.
func (c Card) Name() string { return cardTexts[c].name }

// Effect says what the card does.
func (c Card) Effect() string { return cardTexts[c].effect }

// Level returns how often a card has been taken.
func (g *Game) Level(c Card) int { return g.levels[c] }

// Hand returns the cards that have been taken, each once.
func (g *Game) Hand() (hand []Card) {
	for c := range cardCount {
		if g.levels[c] > 0 {
			hand = append(hand, c)
		}
	}
	return hand
}

// Deal returns three cards to choose from. A game has too few picks to run out of them.
func (g *Game) Deal() []Card {
	var hand []Card
	for _, c := range g.shuffle.Perm(int(cardCount)) {
		if g.levels[c] < MaxLevel {
			hand = append(hand, Card(c))
		}
	}
	return hand[:3]
}

// Take spends a pick on a card.
func (g *Game) Take(c Card) {
	g.Picks--
	g.levels[c]++
}

// boost returns the factor that a card's levels add up to.
func (g *Game) boost(c Card, perLevel float32) float32 { return 1 + perLevel*float32(g.levels[c]) }

// BellReach returns how far from the lantern a heave is heard. It is 0 without the Bell card.
func (g *Game) BellReach() float32 {
	if g.levels[Bell] == 0 {
		return 0
	}
	return g.Light() + 150 + 150*float32(g.levels[Bell])
}

func (g *Game) ringBell() {
	reach := g.BellReach()
	g.World.Steer(square(g.Lantern, reach), func(s *physics.Steering) {
		if s.Tag != notFolk && g.Folk[s.Tag].Mood == Asleep && s.Pos.Dist(g.Lantern) < reach {
			g.wake(s.Tag)
			g.emit(Woke, s.Pos)
		}
	})
	for i := range g.Houses {
		if h := &g.Houses[i]; h.pos.Dist(g.Lantern) < reach {
			h.Knocked += 0.5
		}
	}
}
