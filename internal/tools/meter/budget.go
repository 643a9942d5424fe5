//go:build !js

package meter

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Budget bounds the median of a figure.
type Budget struct {
	Key   Key
	Limit float64
	// Floor makes Limit a minimum instead of a maximum.
	Floor bool
}

// ParseBudget reads KEY=NUMBER.
func ParseBudget(text string, floor bool) (Budget, error) {
	name, number, _ := strings.Cut(text, "=")
	limit, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || math.IsNaN(limit) {
		return Budget{}, fmt.Errorf("budget %q: write KEY=NUMBER, such as raf_per_second=0", text)
	}
	key := Key(strings.TrimSpace(name))
	if !slices.Contains(Keys(), key) {
		return Budget{}, fmt.Errorf("budget %q: no figure has that key; the keys are %v", text, Keys())
	}
	return Budget{key, limit, floor}, nil
}

// Check says how a result breaks the budget, or returns nil. A figure that
// could not be measured breaks it, so that CI never passes without evidence.
func (b Budget) Check(r Result) error {
	s, ok := r.Spread(b.Key)
	switch {
	case !ok:
		return fmt.Errorf("%s: %s has a budget but could not be measured", r.Name, b.Key)
	case b.Floor && s.Median < b.Limit:
		return fmt.Errorf("%s: %s is %.6g, under its budget of %g", r.Name, b.Key, s.Median, b.Limit)
	case !b.Floor && s.Median > b.Limit:
		return fmt.Errorf("%s: %s is %.6g, over its budget of %g", r.Name, b.Key, s.Median, b.Limit)
	}
	return nil
}
