package layout

// Letters appends where each letter of s begins. A letter is a grapheme cluster, a space, a tab or a line break, but
// not an invisible control. S is valid UTF-8. The block's lines stay as they are.
func (b *Block) Letters(starts []int32, s string, shaper Shaper) []int32 {
	for rest, more := s, true; more; {
		var paragraph string
		start, i := len(s)-len(rest), 0
		paragraph, rest, more = cutParagraph(rest)
		b.findBoundaries(paragraph, shaper)
		for at, r := range paragraph {
			if b.boundaries[i] != Inside && (r == '\t' || !invisible(r)) {
				starts = append(starts, int32(start+at))
			}
			i++
		}
		if more {
			starts = append(starts, int32(start+len(paragraph)))
		}
	}
	return starts
}
