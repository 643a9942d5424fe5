package rules

import "math"

// Purchase is a building, an idea or the next goal.
type Purchase struct {
	// Goal is set for the next goal. Otherwise Idea is an index into Ideas, or -1 for a building of Kind.
	Goal bool
	Idea int
	Kind Kind
	Cost float64
}

// Advice returns the purchase that pays for itself soonest, for a player who taps so often in a second.
// It may be one to save up for. The tests' players follow it.
func (h *Harbor) Advice(taps float64) Purchase {
	income := func(h *Harbor) float64 {
		return h.SteadyRate()*(1+h.product(MultiplyStar)/4) + taps*h.TapValue()
	}
	now := income(h)
	best, soonest := Purchase{Goal: true, Cost: h.GoalCost()}, math.Inf(1)
	// A plan starts with one purchase. Each of its purchases takes the player half a second, which makes trifles a bad deal.
	consider := func(first Purchase, purchases int, cost float64, after *Harbor) {
		seconds := max(0, cost-h.Light)/now + (cost+now*float64(purchases)/2)/(income(after)-now)
		if seconds < soonest {
			best, soonest = first, seconds
		}
	}
	building := func(k Kind) Purchase { return Purchase{Idea: -1, Kind: k, Cost: h.Cost(k, 1)} }
	for k := range Kinds {
		if h.Revealed(k) && h.Owned[k] < MaxOwned {
			after := *h
			after.Owned[k]++
			consider(building(k), 1, h.Cost(k, 1), &after)
		}
	}
	for i, idea := range Ideas {
		if h.Knows(i) || h.Owned[idea.Kind] == 0 {
			continue
		}
		first, missing := Purchase{Idea: i, Cost: idea.Cost}, max(0, idea.Needs-h.Owned[idea.Kind])
		if missing > 0 {
			first = building(idea.Kind)
		}
		after := h.With(i)
		after.Owned[idea.Kind] += missing
		consider(first, missing+1, h.Cost(idea.Kind, missing)+idea.Cost, after)
	}
	// A guest is worth about half of the income, and nothing is worth buying that pays only after the sun is lit.
	wait := (h.GoalCost() - h.Light) / now
	if !h.Won() && (h.Goals < Flares && wait+2*h.GoalCost()/now < 2*soonest || h.Goals == Flares && wait < soonest) {
		return Purchase{Goal: true, Cost: h.GoalCost()}
	}
	return best
}
