package chart

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// textWidth returns about the most pixels that a label takes. The reader's system picks
// the font, so the widths are those of a wide one.
func textWidth(text string) (pixels float64) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			pixels += 16.5
		case strings.ContainsRune("MWmw@%", r):
			pixels += 13
		case strings.ContainsRune("Iijl.,:;/'| ", r):
			pixels += 4.5
		case strings.ContainsRune("frt()-", r):
			pixels += 5.5
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
			pixels += 8.3
		default:
			pixels += 11
		}
	}
	return pixels
}

// wrap cuts a label into lines that fit, where it can after a word or a part of a URL.
func wrap(label string, room float64) (lines []string) {
	start, lastBreak := 0, 0
	for i, r := range label {
		for i > start && textWidth(label[start:i]+string(r)) > room {
			end := i
			if lastBreak > start {
				end = lastBreak
			}
			lines, start = append(lines, label[start:end]), end
		}
		if strings.ContainsRune(` /\?&-`, r) {
			lastBreak = i + 1
		}
	}
	return append(lines, label[start:])
}
