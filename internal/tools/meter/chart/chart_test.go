package chart

import (
	"encoding/xml"
	"math"
	"strings"
	"testing"
)

func TestNumber(t *testing.T) {
	for v, want := range map[float64]string{0: "0", -0.0001: "0", 0.0123: "0.012", 2: "2", 59.96: "60", 99.97: "100", 1064: "1,064", -1234567.8: "-1,234,568"} {
		if got := Number(v); got != want {
			t.Errorf("Number(%v) = %s, want %s", v, got, want)
		}
	}
}

func TestFit(t *testing.T) {
	line, ok := Fit([]Point{{0, 1}, {1, 1}, {2, 4}})
	if !ok || math.Abs(line.Slope-1.5)+math.Abs(line.Intercept-0.5)+math.Abs(line.R2-0.75) > 1e-12 {
		t.Errorf("%+v, %t", line, ok)
	}
	if _, ok := Fit([]Point{{0.1, 1}, {0.1, 2}, {0.1, 3}}); ok {
		t.Error("fitted a vertical line")
	}
}

func TestChartsAreWellFormedWhateverTheyShow(t *testing.T) {
	const label = `<a href="x">&`
	for _, svg := range []string{
		Bars(500, label, label, []Bar{{Label: label}, {Label: strings.Repeat("é", 200), Value: -1, Min: -2}}),
		Scatter(500, label, label, label, []Series{{Label: label, Points: []Point{{0, 0}}}, {Points: []Point{{1, 0}, {2, 0}}}}),
	} {
		var parsed struct {
			Title string `xml:"title"`
		}
		if err := xml.Unmarshal([]byte(svg), &parsed); err != nil || parsed.Title != label || strings.Contains(svg, "NaN") {
			t.Errorf("%v in\n%s", err, svg)
		}
	}
}
