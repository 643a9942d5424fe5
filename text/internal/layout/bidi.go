package layout

import (
	"slices"
	"strings"
	"unicode"
)

// class is a bidirectional character type of Unicode's annex 9. Existing implementations would add fmt
// and their tables to every game's download.
type class uint8

const (
	neutral class = iota
	left
	right
	arabicLetter
	number
	arabicNumber
	sign       // + and -
	terminator // % and currencies
	separator  // . , : and /
	mark
	opener // begins an isolate, an embedding or an override
	closer
)

const maxLevel = 60

func classOf(r rune) class {
	switch {
	case inRanges(r, '0', '9', 0xb2, 0xb3, 0xb9, 0xb9, 0x6f0, 0x6f9, 0xff10, 0xff19):
		return number
	case inRanges(r, 0x600, 0x605, 0x660, 0x669, 0x66b, 0x66c):
		return arabicNumber
	case strings.ContainsRune("+-−", r):
		return sign
	case strings.ContainsRune("#%°±‰٪", r) || unicode.Is(unicode.Sc, r):
		return terminator
	case strings.ContainsRune(",./:\u00a0\u202f،", r):
		return separator
	case unicode.In(r, unicode.Mn, unicode.Me) || inRanges(r, 0x200b, 0x200d):
		return mark
	case r == 0x202c || r == 0x2069:
		return closer
	case inRanges(r, 0x202a, 0x202e, 0x2066, 0x2068):
		return opener
	case inRanges(r, 0x600, 0x7bf, 0x860, 0x8ff, 0xfb50, 0xfdff, 0xfe70, 0xfefc):
		return arabicLetter
	case r == 0x200f || inRanges(r, 0x590, 0x85f, 0xfb1d, 0xfb4f, 0x10800, 0x10fff, 0x1e800, 0x1efff):
		return right
	case r == 0x200e || unicode.In(r, unicode.L, unicode.Mc, unicode.Nd, unicode.Nl):
		return left
	}
	return neutral
}

// bidi finds how deeply each rune is nested in changes of direction. Odd levels run
// from right to left. Embeddings and overrides are isolated from their surroundings.
type bidi struct {
	runes   []rune
	classes []class
	levels  []uint8
}

func (b *bidi) resolve(runes []rune) (levels []uint8, rtl bool) {
	b.levels = slices.Grow(b.levels[:0], len(runes))[:len(runes)]
	clear(b.levels)
	if !slices.ContainsFunc(runes, func(r rune) bool { return r >= 0x590 && needsBidi(classOf(r)) }) {
		return b.levels, false
	}
	b.runes, b.classes = runes, b.classes[:0]
	for _, r := range runes {
		b.classes = append(b.classes, classOf(r))
	}
	rtl = b.beginsRTL(0, len(runes))
	b.run(0, len(runes), nextLevel(-1, rtl))
	return b.levels, rtl
}

func needsBidi(c class) bool {
	return c == right || c == arabicLetter || c == arabicNumber || c == opener
}

func nextLevel(level int, rtl bool) int {
	if rtl {
		return (level + 1) | 1
	}
	return (level + 2) &^ 1
}

func (b *bidi) beginsRTL(from, to int) bool {
	for i := from; i < to; i++ {
		if c := b.classes[i]; c == opener {
			i = b.closerOf(i, to)
		} else if c == left || c == right || c == arabicLetter {
			return c != left
		}
	}
	return false
}

func (b *bidi) closerOf(i, to int) int {
	for depth := 0; i < to; i++ {
		if b.classes[i] == opener {
			depth++
		} else if b.classes[i] == closer {
			depth--
			if depth == 0 {
				break
			}
		}
	}
	return i
}

// run resolves a paragraph, or the inside of an isolate.
func (b *bidi) run(from, to, level int) {
	for i := from; i < to; i++ {
		if b.classes[i] == opener && level < maxLevel {
			end := b.closerOf(i, to)
			b.isolate(i, end, level)
			i = end
		}
	}
	base, classes := left+class(level&1), b.classes[from:to]
	resolveWeak(classes, base)
	resolveBrackets(b.runes[from:to], b.levels[from:to], classes, base)
	resolveNeutral(classes, base)
	for i, c := range classes {
		switch own := &b.levels[from+i]; {
		case *own != 0: // within an isolate
		case c == base:
			*own = uint8(level)
		case base == left && c != right:
			*own = uint8(level + 2)
		default:
			*own = uint8(level + 1)
		}
	}
}

func (b *bidi) isolate(open, end, level int) {
	r, inside := b.runes[open], b.classes[open+1:end]
	rtl := r == 0x202b || r == 0x202e || r == 0x2067 || r == 0x2068 && b.beginsRTL(open+1, end)
	level = nextLevel(level, rtl)
	if r == 0x202d || r == 0x202e {
		fill(inside, left+class(level&1))
	}
	b.run(open+1, end, level)
	fill(inside, neutral)
}

func fill(classes []class, c class) {
	for i := range classes {
		classes[i] = c
	}
}

// resolveWeak applies rules W1 to W7, after which there are only letters, numbers and neutrals.
func resolveWeak(classes []class, base class) {
	previous, strong := base, base
	for i, c := range classes {
		if c == mark {
			c = previous
		}
		previous = c
		switch {
		case c == left || c == right || c == arabicLetter:
			strong, c = c, min(c, right)
		case c == number && strong == arabicLetter:
			c = arabicNumber
		}
		classes[i] = c
	}
	for i := 1; i+1 < len(classes); i++ {
		c, around := classes[i], classes[i-1]
		if around == classes[i+1] && (around == number && (c == sign || c == separator) || around == arabicNumber && c == separator) {
			classes[i] = around
		}
	}
	for from := 0; from < len(classes); from++ {
		to := runEnd(classes, from, terminator)
		if from > 0 && classes[from-1] == number || to < len(classes) && classes[to] == number {
			fill(classes[from:to], number)
		}
		from = to
	}
	strong = base
	for i, c := range classes {
		switch {
		case c == left || c == right:
			strong = c
		case c == number && strong == left:
			classes[i] = left
		case c > arabicNumber:
			classes[i] = neutral
		}
	}
}

func runEnd(classes []class, i int, c class) int {
	for i < len(classes) && classes[i] == c {
		i++
	}
	return i
}

// direction returns the direction that a resolved class gives to the neutrals beside it.
func (c class) direction() class { return min(c, right) }

// resolveBrackets applies rule N0, which gives both brackets of a pair the same direction.
func resolveBrackets(runes []rune, levels []uint8, classes []class, base class) {
	const openers, closers = "([{", ")]}"
	var open [63]int
	var buffer [16][2]int
	depth, pairs := 0, buffer[:0]
	for i, r := range runes {
		if levels[i] != 0 {
			continue
		}
		if strings.ContainsRune(openers, r) && depth < len(open) {
			open[depth], depth = i, depth+1
		} else if kind := strings.IndexRune(closers, r); kind >= 0 {
			for d := depth - 1; d >= 0; d-- {
				if runes[open[d]] == rune(openers[kind]) {
					pairs, depth = append(pairs, [2]int{open[d], i}), d
					break
				}
			}
		}
	}
	// A pair moves only past those inside it, so this takes linear time. slices.SortFunc would add to every download.
	for i := range pairs {
		for j := i; j > 0 && pairs[j][0] < pairs[j-1][0]; j-- {
			pairs[j], pairs[j-1] = pairs[j-1], pairs[j]
		}
	}
	for _, pair := range pairs {
		side := neutral
		for _, c := range classes[pair[0]:pair[1]] {
			if c != neutral && side != base {
				side = c.direction()
			}
		}
		if side != neutral && side != base {
			side = directionBefore(classes, pair[0], base)
		}
		classes[pair[0]], classes[pair[1]] = side, side
	}
}

func directionBefore(classes []class, i int, base class) class {
	for _, c := range slices.Backward(classes[:i]) {
		if c != neutral {
			return c.direction()
		}
	}
	return base
}

// resolveNeutral applies rules N1 and N2.
func resolveNeutral(classes []class, base class) {
	for from := 0; from < len(classes); from++ {
		to, side := runEnd(classes, from, neutral), base
		if to < len(classes) && classes[to].direction() == directionBefore(classes, from, base) {
			side = classes[to].direction()
		}
		fill(classes[from:to], side)
		from = to
	}
}
