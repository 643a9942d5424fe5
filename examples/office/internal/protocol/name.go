package protocol

import (
	"strings"
	"unicode"
)

// blanks are letters and symbols that fonts draw as empty space: the empty Braille pattern, the
// stand-in for an object, the two blank hieroglyphs and the null notehead.
const blanks = "\u2800\ufffc\U00013441\U00013442\U0001d159"

// CleanName is CleanText for a name. It returns "" for a name that would show nothing. Joiners and marks stay,
// except at the start, since emoji and many scripts need them.
func CleanName(name string) string {
	return CleanText(strings.TrimLeftFunc(name, showsNothing), MaxName)
}

// showsNothing lists what is invisible, not what is visible, so that emoji newer than Go's tables count as visible.
// The Hangul fillers are among the ignorable code points.
func showsNothing(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Z, unicode.M, unicode.Other_Default_Ignorable_Code_Point) ||
		strings.ContainsRune(blanks, r)
}
