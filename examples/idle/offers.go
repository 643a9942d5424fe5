package main

import (
	"math"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
)

// offer is what a card in the shop says.
type offer struct {
	icon *drowse.Image
	// name is for screen readers. The title, the detail and the tooltip have markup.
	name, title, detail, tooltip string
	cost                         float64
	// buy is nil for what is not for sale.
	buy func()
}

func (g *game) buildingOffer(k rules.Kind) offer {
	h, b := &g.harbor, &rules.Buildings[k]
	if !h.Revealed(k) {
		return offer{icon: g.signs[signLock], title: "[dim]Something in the dark[/dim]", detail: "Build the one above to see it."}
	}
	owned, n := h.Owned[k], g.lot(k)
	o := offer{
		icon: g.buildingIcons[k], name: "Buy " + b.Name, title: b.Name, cost: h.Cost(k, n),
		detail:  "[light] " + rules.Short(h.RateOf(k)) + "/s each",
		tooltip: "[i]" + b.About + "[/i]",
		buy:     func() { g.buyBuilding(k) },
	}
	if n > 1 {
		o.name = "Buy " + strconv.Itoa(n) + " " + b.Plural
		o.detail = "[light] " + rules.Short(float64(n)*h.RateOf(k)) + "/s for " + strconv.Itoa(n)
	}
	if owned > 0 {
		made := float64(owned) * h.RateOf(k)
		o.title += "  [gold]" + strconv.Itoa(owned) + "[/gold]"
		o.tooltip += "\nYours make [gold]" + rules.Short(made) + "/s[/gold], " + percent(made/h.SteadyRate()) + " of all."
	}
	for _, idea := range rules.Ideas {
		if idea.Kind == k && idea.Needs > owned {
			o.tooltip += "\nOwn [mint]" + strconv.Itoa(idea.Needs) + "[/mint] for a new idea."
			break
		}
	}
	if owned == rules.MaxOwned {
		o.detail, o.buy = "There is no room for more.", nil
	}
	return o
}

func percent(fraction float64) string {
	if fraction < 0.01 {
		return "under 1%"
	}
	return strconv.Itoa(int(math.Round(100*fraction))) + "%"
}

func (g *game) ideaOffer(index int) offer {
	idea := &rules.Ideas[index]
	times := "[mint]×" + strconv.FormatFloat(idea.Amount, 'g', -1, 64) + "[/mint]"
	var detail string
	switch idea.Effect {
	case rules.MultiplyKind:
		detail = rules.Buildings[idea.Kind].Plural + " " + times
	case rules.MultiplyTap:
		detail = "Taps " + times
	case rules.TapFromRate:
		detail = "Taps add [mint]" + percent(idea.Amount) + "[/mint] of a second"
	case rules.MultiplyAll:
		detail = "All buildings " + times
	case rules.MultiplyStar:
		detail = "Falling stars " + times
	}
	now, after := &g.harbor, g.harbor.With(index)
	tooltip := "The harbor would make [gold]" + rules.Short(after.SteadyRate()) + "[/gold] [light] a second, up from " + rules.Short(now.SteadyRate()) + "."
	switch idea.Effect {
	case rules.MultiplyTap, rules.TapFromRate:
		tooltip = "A tap would make [gold]" + rules.Short(after.TapValue()) + "[/gold] [light], up from " + rules.Short(now.TapValue()) + "."
	case rules.MultiplyStar:
		tooltip = "Each [star] would give more [light], or a longer blaze."
	default:
	}
	return offer{
		icon: g.ideaIcons[index], name: "Buy " + idea.Name, title: idea.Name, detail: detail, tooltip: tooltip,
		cost: idea.Cost, buy: func() { g.buyIdea(index) },
	}
}

func (g *game) goalOffer() offer {
	h := &g.harbor
	o := offer{icon: g.signs[signSun], cost: h.GoalCost(), buy: g.buyGoal}
	switch _, waiting := h.Visitors(); {
	case h.Won():
		o.title, o.detail, o.buy = "Good morning", "The night took "+rules.Span(h.Finished)+".", nil
	case waiting:
		o.icon, o.title, o.detail, o.buy = g.signs[signFlare], "Boats in sight", "They will land when you rest a moment.", nil
	case h.Goals == rules.Flares:
		o.title, o.detail, o.tooltip = "Light the sun", "This ends the night.", "[i]Stand well back.[/i]"
	default:
		o.icon, o.title = g.signs[signFlare], "Send a flare"
		o.detail = hours[h.Goals].name + ", " + strconv.Itoa(h.Goals+1) + " of " + strconv.Itoa(rules.Flares)
		o.tooltip = "Two travelers will answer, and [gold]one can stay[/gold]. After the last flare, you can light the sun."
	}
	o.name = o.title
	return o
}
