package layout

// RightToLeft reports whether the first letter of s outside any isolate is in a right-to-left script.
func RightToLeft(s string) bool {
	depth := 0
	for _, r := range s {
		switch c := classOf(r); {
		case c == opener:
			depth++
		case c == closer:
			depth = max(depth-1, 0)
		case depth == 0 && (c == left || c == right || c == arabicLetter):
			return c != left
		}
	}
	return false
}
