package flex

import "math"

// slot is one of several things that share a length.
type slot struct {
	Span
	most, grow float32 // most is 0 for no limit
	// The length is a common factor times weight, within low and high.
	low, high, weight float64
	start, end        float32
}

// wanted returns the length in which each slot gets what it wants, and the least that they can do with.
func wanted(slots []slot, gap float32, overlap bool) (total Span) {
	var longest Span
	var weights, perWeight float32
	for i := range slots {
		s := &slots[i]
		total.Min, longest = total.Min+s.Min, longest.union(s.Span)
		if s.grow > 0 {
			weights, perWeight = weights+s.grow, max(perWeight, s.Want/s.grow)
		} else {
			total.Want += s.Want
		}
	}
	total.Want += Ceil(weights * perWeight)
	total = total.plus(gap * float32(max(len(slots)-1, 0))).union(longest)
	if overlap {
		total.Min = longest.Want
	}
	return total
}

// share divides a length. What is left over goes to the slots that grow, in proportion. What is missing
// comes from the longest first, so that long texts wrap before short ones do.
func share(slots []slot, room, gap float32, align Align) {
	free := float64(room) - float64(gap)*float64(max(len(slots)-1, 0))
	var needed float64
	for i := range slots {
		s := &slots[i]
		s.low, s.high, s.weight = float64(s.Want), float64(s.Want), 1
		if s.grow > 0 {
			// A slot that grows is not squeezed to nothing while the others could give way.
			s.low = float64(max(s.Min, min(s.Want, Ceil(room/float32(len(slots)+1)))))
			s.high, s.weight = max(free, s.low), float64(s.grow)
			if s.most > 0 {
				s.high = max(min(s.high, float64(s.most)), s.low)
			}
		}
		needed += s.low
	}
	if needed > free+tolerance {
		for i := range slots {
			s := &slots[i]
			s.low, s.high, s.weight = float64(s.Min), s.low, 1
		}
	}
	factor := solve(slots, free)
	spare := max(free-total(slots, factor), 0)
	at, step := spare*float64(align.fraction()), float64(gap)
	if align == Spread && len(slots) > 1 {
		at, step = 0, step+spare/float64(len(slots)-1)
	}
	for i := range slots {
		s := &slots[i]
		s.start = round(at)
		at += s.length(factor)
		s.end = round(at)
		at += step
	}
}

func (s *slot) length(factor float64) float64 { return min(max(factor*s.weight, s.low), s.high) }

func total(slots []slot, factor float64) (sum float64) {
	for i := range slots {
		sum += slots[i].length(factor)
	}
	return sum
}

// solve returns the factor at which the slots come nearest to filling a length.
func solve(slots []slot, length float64) float64 {
	var low, high float64
	for i := range slots {
		high = max(high, slots[i].high/slots[i].weight)
	}
	if total(slots, low) >= length {
		return low
	}
	if total(slots, high) <= length {
		return high
	}
	for range 48 {
		if middle := (low + high) / 2; total(slots, middle) < length {
			low = middle
		} else {
			high = middle
		}
	}
	return high
}

// tolerance keeps a sum's last bit from deciding which way a number rounds.
const tolerance = 1.0 / 512

// round puts an edge on a whole unit, so that borders and text are sharp.
func round(v float64) float32 { return float32(math.Floor(v + 0.5 + tolerance)) }

// Ceil rounds a length up to a whole unit.
func Ceil(v float32) float32 { return float32(math.Ceil(float64(v))) }
