package rules

// Kind is a kind of building, and an index into Buildings.
type Kind int

// The kinds, from the cheapest to the most expensive.
const (
	Jar Kind = iota
	Cottage
	Boat
	Jelly
	Windmill
	Balloon
	Observatory
	Whale
	Loom
	Forge
	Kinds // how many there are
)

// Building is something that makes light by itself.
type Building struct {
	// ID names it in a save, so it must never change.
	ID                  string
	Name, Plural, About string
	// Cost is the price of the first one, and Rate is the light that one makes in a second.
	Cost, Rate float64
}

// Buildings describes each Kind.
var Buildings = [Kinds]Building{
	{"jar", "Firefly jar", "Firefly jars", "They are paid in jam, and may leave at any time.", 12, 1},
	{"cottage", "Cottage", "Cottages", "Everyone who moves in puts a candle in the window.", 160, 14},
	{"boat", "Lantern boat", "Lantern boats", "The crew trawls for reflections.", 3_200, 220},
	{"jelly", "Moon jelly", "Moon jellies", "It has no brain, no bones and no off switch.", 80_000, 4_000},
	{"windmill", "Windmill", "Windmills", "It grinds the night wind into fine sparks.", 2.2e6, 75_000},
	{"balloon", "Sky lantern", "Sky lanterns", "It climbs above the clouds, where some daylight was left behind.", 70e6, 1.5e6},
	{"observatory", "Observatory", "Observatories", "It borrows from stars that nobody was using.", 2.4e9, 28e6},
	{"whale", "Lamp whale", "Lamp whales", "She swallowed a sunset once, and has kept it warm.", 85e9, 580e6},
	{"loom", "Aurora loom", "Aurora looms", "It weaves the northern lights by the mile.", 3e12, 13e9},
	{"forge", "Sun forge", "Sun forges", "Suns are made one ray at a time.", 160e12, 300e9},
}

// Effect is what an idea improves.
type Effect int

// The effects. Each uses the idea's Amount.
const (
	MultiplyKind Effect = iota // one kind of building makes Amount times as much
	MultiplyTap                // a tap makes Amount times as much
	TapFromRate                // a tap also makes Amount seconds of the harbor's light
	MultiplyAll                // everything makes Amount times as much
	MultiplyStar               // a falling star is Amount times as generous
)

// Idea is an upgrade that is bought once.
type Idea struct {
	// ID names it in a save, so it must never change.
	ID, Name string
	Effect   Effect
	Amount   float64
	Cost     float64
	// The idea is offered once the harbor has Needs buildings of Kind.
	Kind  Kind
	Needs int
}

// Ideas lists three ideas for each Kind in turn, and then the others.
var Ideas = append(buildingIdeas(), []Idea{
	{"tap1", "Trimmed wick", MultiplyTap, 3, 60, Jar, 1},
	{"tap2", "Polished brass", MultiplyTap, 4, 900, Cottage, 1},
	{"tap3", "Beehive lens", TapFromRate, 0.04, 25_000, Boat, 1},
	{"tap4", "Prism crown", TapFromRate, 0.04, 400e6, Balloon, 1},
	{"tap5", "Diamond lens", TapFromRate, 0.04, 400e9, Whale, 1},
	{"star1", "Butterfly net", MultiplyStar, 1.5, 400_000, Jelly, 1},
	{"star2", "Star chart", MultiplyStar, 1.5, 12e9, Observatory, 1},
	{"all1", "Hot cocoa", MultiplyAll, 1.3, 14e6, Windmill, 1},
	{"all2", "Harbor bell", MultiplyAll, 1.3, 40e9, Observatory, 3},
	{"all3", "Hall of mirrors", MultiplyAll, 1.3, 18e12, Loom, 1},
	{"all4", "Alarm clock", MultiplyAll, 1.5, 900e12, Forge, 1},
}...)

func buildingIdeas() []Idea {
	names := [Kinds][3]string{
		{"Better jam", "Air holes", "Firefly union"},
		{"Beeswax", "Bay windows", "Block party"},
		{"Finer nets", "Sea shanties", "Regatta"},
		{"Plankton snacks", "Tentacle combs", "Jelly ballet"},
		{"Silk sails", "Flint millstones", "Trade winds"},
		{"Rice paper", "Longer strings", "Lantern festival"},
		{"Lens cloth", "Comet bait", "Open night"},
		{"Krill pie", "Back scratcher", "Whale choir"},
		{"Silver shuttle", "Double weave", "Polar tartan"},
		{"Big bellows", "Golden anvil", "Night shift"},
	}
	var ideas []Idea
	for k, b := range Buildings {
		ideas = append(ideas,
			Idea{b.ID + "1", names[k][0], MultiplyKind, 2, 8 * b.Cost, Kind(k), 4},
			Idea{b.ID + "2", names[k][1], MultiplyKind, 2, 30 * b.Cost, Kind(k), 8},
			Idea{b.ID + "3", names[k][2], MultiplyAll, 1.2, 400 * b.Cost, Kind(k), 15},
		)
	}
	return ideas
}

// Guest is someone who may answer a flare, and an index into Guests.
// Flare n is answered by guests 2n and 2n+1, and only one of them can stay.
type Guest int

// The guests.
const (
	Moth Guest = iota
	Cat
	Fox
	Owl
	Seal
	Puffin
	Hare
	Bear
)

// Guests describes each Guest. The ID names it in a save.
var Guests = [...]struct{ ID, Name, Gift string }{
	{"moth", "Mabel the moth", "Each tap also makes an eighth of a second's light."},
	{"cat", "Biscuit the cat", "Everything makes 25% more, and keeps full speed while you are away."},
	{"fox", "Fenn the fox", "Buildings cost 25% less."},
	{"owl", "Doctor Oolong", "Stars fall twice as often."},
	{"seal", "Captain Selkie", "Boats, jellies and whales make three times as much."},
	{"puffin", "Pip the puffin", "Sky lanterns, observatories and looms make 70% more."},
	{"hare", "Hazel the hare", "Everything makes 1% more for every three buildings."},
	{"bear", "Old Bram", "Sun forges make twice as much."},
}

// Flares is how many flares go up before the sun can be lit.
const Flares = len(Guests) / 2

// goals holds the price of each flare, and then that of the sun.
var goals = [Flares + 1]float64{5_000, 6e6, 9e9, 50e12, 50e15}
