//go:build !js

package main

import (
	"math"

	"github.com/drowse-engine/drowse/internal/tools/meter/chart"
)

// target is a figure that drowse must reach, and may have a higher aim.
type target struct {
	what, unit string
	// value is NaN where a row is missing, and aim is NaN for a target without an aim.
	value, must, aim float64
	atMost           bool
}

func atLeast(what string, value, must float64, unit string) target {
	return target{what: what, unit: unit, value: value, must: must, aim: math.NaN()}
}

func atMost(what string, value, must float64, unit string) target {
	return target{what: what, unit: unit, value: value, must: must, aim: math.NaN(), atMost: true}
}

func (t target) aiming(aim float64) target {
	t.aim = aim
	return t
}

// aimOnly turns the bound into an aim, which nothing requires.
func (t target) aimOnly() target {
	t.must, t.aim = math.NaN(), t.must
	return t
}

func (t target) meets(bound float64) bool {
	return t.atMost && t.value <= bound || !t.atMost && t.value >= bound
}

func (t target) verdict() string {
	switch {
	case math.IsNaN(t.value) || math.IsInf(t.value, 0):
		return "not measured"
	case t.meets(t.aim) && (t.meets(t.must) || math.IsNaN(t.must)):
		return "aim met"
	case t.meets(t.must):
		return "pass"
	case math.IsNaN(t.must):
		return "aim missed"
	}
	return "**miss**"
}

func (t target) measured() string { return withUnit(t.value, t.unit) }

func (t target) bound(v float64) string {
	switch {
	case math.IsNaN(v):
		return "-"
	case t.atMost:
		return "≤ " + withUnit(v, t.unit)
	}
	return "≥ " + withUnit(v, t.unit)
}

func withUnit(v float64, unit string) string {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return "-"
	}
	return chart.Number(v) + unit
}
