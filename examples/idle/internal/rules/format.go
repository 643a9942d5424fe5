package rules

import (
	"math"
	"strconv"
	"strings"
	"time"
)

var (
	suffixes = []string{"", "K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No", "Dc"}
	words    = []string{
		"", " thousand", " million", " billion", " trillion", " quadrillion", " quintillion",
		" sextillion", " septillion", " octillion", " nonillion", " decillion",
	}
)

// Short formats an amount in three digits, as in "12.5M".
func Short(v float64) string { return format(v, 3, suffixes) }

// Long formats an amount in four digits and a word, as in "12.53 million". Under a million, it has all the digits.
func Long(v float64) string {
	if v >= 1000 && v < 1e6 {
		digits := strconv.Itoa(int(v))
		return digits[:len(digits)-3] + "," + digits[len(digits)-3:]
	}
	return format(v, 4, words)
}

// format cuts digits off and never rounds up, so that a counter does not show light that cannot be spent yet.
func format(v float64, digits int, names []string) string {
	switch {
	case !(v > 0):
		return "0"
	case v < 1000:
		return strconv.Itoa(int(v))
	}
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(min(v, math.MaxFloat64), 'e', 14, 64), "e+")
	exponent, _ := strconv.Atoi(power)
	if exponent/3 >= len(names) {
		return mantissa[:digits+1] + "e" + power
	}
	all := mantissa[:1] + mantissa[2:digits+1]
	point := exponent%3 + 1
	return strings.TrimSuffix(all[:point]+"."+all[point:], ".") + names[exponent/3]
}

// Span formats a duration in its two largest units, as in "2 h 5 min".
func Span(d time.Duration) string {
	s := int(max(0, d) / time.Second)
	pair := func(large int, largeUnit string, small int, smallUnit string) string {
		if small == 0 {
			return strconv.Itoa(large) + largeUnit
		}
		return strconv.Itoa(large) + largeUnit + " " + strconv.Itoa(small) + smallUnit
	}
	switch {
	case s < 60:
		return strconv.Itoa(s) + " s"
	case s < 3600:
		return pair(s/60, " min", s%60, " s")
	case s < 48*3600:
		return pair(s/3600, " h", s/60%60, " min")
	default:
		return pair(s/86400, " days", s/3600%24, " h")
	}
}
