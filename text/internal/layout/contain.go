package layout

import "unicode/utf8"

const (
	openIsolate  = "\u2068"
	closeIsolate = "\u2069"
)

// AppendContained appends s so that no override, embedding or isolate that it opens reaches the text after it.
// If isolated is true, s also takes its direction from its own first letter, and leaves that of its neighbors alone.
func AppendContained(text []byte, s string, isolated bool) []byte {
	for more := true; more; {
		paragraph, rest, found := cutParagraph(s)
		text = appendParagraph(text, paragraph, isolated)
		text = append(text, s[len(paragraph):len(s)-len(rest)]...)
		s, more = rest, found
	}
	return text
}

func appendParagraph(text []byte, s string, isolated bool) []byte {
	if s == "" {
		return text
	}
	if isolated {
		text = append(text, openIsolate...)
	}
	depth := 0
	for _, r := range s {
		switch {
		case !directs(r):
		case classOf(r) == opener:
			depth++
		case classOf(r) == closer && depth > 0:
			depth--
		case classOf(r) == closer && isolated: // it would end the isolate
			continue
		}
		text = utf8.AppendRune(text, r)
	}
	if isolated {
		depth++
	}
	for range depth {
		text = append(text, closeIsolate...) // bidi lets it close an override too
	}
	return text
}
