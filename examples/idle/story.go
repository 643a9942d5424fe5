package main

import "github.com/drowse-engine/drowse/examples/idle/internal/rules"

// line is a part of the story, in the markup of game.tags. It is told once its condition holds.
// Only what the player does can make a condition true, so nothing is typed while the game is left alone.
type line struct {
	when func(h *rules.Harbor) bool
	text string
}

func owning(k rules.Kind, n int) func(*rules.Harbor) bool {
	return func(h *rules.Harbor) bool { return h.Owned[k] >= n }
}

func hosting(g rules.Guest) func(*rules.Harbor) bool {
	return func(h *rules.Harbor) bool { return h.Hosts(g) }
}

var story = []line{
	{func(*rules.Harbor) bool { return true }, "The sun went out on Tuesday. You have one lighthouse. [gold]Tap it[/gold] to make\u00a0[light]."},
	{func(h *rules.Harbor) bool { return h.Taps >= 12 }, "Some fireflies have come to watch. For a little [light], they would work here."},
	{owning(rules.Jar, 1), "The jar hums, and makes [light] while you do nothing. It gives you [ideas]an idea[/ideas]."},
	{owning(rules.Jar, 5), "The fireflies have told their cousins. They have a great many cousins."},
	{owning(rules.Cottage, 1), "A family rows in from the dark. They have brought their own curtains."},
	{func(h *rules.Harbor) bool { return h.Stars >= 1 }, "You caught a [star] in your hat. It is warm, and smells of toast."},
	{owning(rules.Cottage, 6), "It is a village now. Others must be out there: [gold]a flare[/gold] would reach them."},
	{owning(rules.Boat, 1), "The first boat comes home with a net full of last week's moonlight."},
	{hosting(rules.Moth), "[b]Mabel[/b] has not looked away from the lamp since she landed."},
	{hosting(rules.Cat), "[b]Biscuit[/b] is asleep on the ledger. Somehow, everything runs better."},
	{owning(rules.Jelly, 1), "Something rises from the deep, glowing, and asks for nothing."},
	{owning(rules.Jar, 15), "The fireflies have formed a union. Their demands are [ideas]reasonable[/ideas]."},
	{owning(rules.Windmill, 1), "The miller says that wind is only light that has not been ground yet."},
	{hosting(rules.Fox), "[b]Fenn[/b] knows someone who knows someone who has timber."},
	{hosting(rules.Owl), "[b]Doctor Oolong[/b] glares at the sky until a [star] loses its nerve."},
	{owning(rules.Balloon, 1), "The children write on the lanterns: [i]Dear Sun, was it something we said?[/i]"},
	{owning(rules.Observatory, 1), "The astronomer has found the sun. It is not dead, only [gold]out of matches[/gold]."},
	{hosting(rules.Seal), "[b]Captain Selkie[/b] barks once, and the whole sea stands to attention."},
	{hosting(rules.Puffin), "[b]Pip[/b] has opinions about everything above the roofs, and is right."},
	{owning(rules.Whale, 1), "A whale surfaces, lit from within. She remembers what morning looked like."},
	{owning(rules.Loom, 1), "The weavers hang the first aurora out to dry. Nobody goes to bed."},
	{hosting(rules.Hare), "[b]Hazel[/b] has run to every door twice, and now everyone is early."},
	{hosting(rules.Bear), "[b]Old Bram[/b] rolls up his sleeves. He made the last sun, he says."},
	{owning(rules.Forge, 1), "The forge roars. All it will take is [gold]one very large match[/gold]."},
	{owning(rules.Forge, 8), "Far off, a rooster clears his throat."},
	{(*rules.Harbor).Won, "[gold]Good morning, Wickhaven.[/gold] You may put the lamp out now. You don't."},
}
