package text

import "strings"

// Tags is the vocabulary of a markup for strings that translators write. A tag whose span has an image or a text
// stands alone, as in "[coin]". Any other gives its look and its link to what it encloses, as in "[gold]…[/gold]".
// The tags b, i, u and s are bold, italic, underlined and struck out, unless the map says otherwise. It may be nil.
type Tags map[string]Span

// maxUnclosed limits the time for a format that is full of broken tags. The tags after that many show as text.
const maxUnclosed = 64

// Format returns the spans of a format, with args in place of {0}, {1} and so on:
//
//	tags.Format("{0} paid [gold]{1}[/gold] [coin]", name, "12")
//
// Only the format is parsed. Arguments are shown as they are, each in an isolate (see [Span.Isolate]), so they may come
// from players. Write [[ for [ and {{ for {. A tag that is unknown or not closed shows as text, and so does a number
// without an argument.
func (t Tags) Format(format string, args ...string) []Span { return t.Append(nil, format, args...) }

// Append is Format that appends to a slice, and so allocates nothing if the slice has room.
func (t Tags) Append(spans []Span, format string, args ...string) []Span {
	unclosed := 0
	return t.parse(spans, format[:min(len(format), maxText)], Span{}, args, &unclosed)
}

func (t Tags) parse(spans []Span, s string, look Span, args []string, unclosed *int) []Span {
	shown := 0 // the bytes at the start of s that are known to be text
	flush := func(rest string) {
		if shown > 0 {
			spans = append(spans, Plain(s[:shown]).within(look))
		}
		s, shown = rest, 0
	}
	for {
		next := strings.IndexAny(s[shown:], "[{")
		if next < 0 {
			shown = len(s)
			flush("")
			return spans
		}
		shown += next
		name, rest := cutName(s[shown:])
		if s[shown] == '{' {
			if i := argumentIndex(name); i < len(args) {
				flush(rest)
				spans = append(spans, Plain(args[i]).Isolate().within(look))
				continue
			}
		} else if tag, known := t.lookUp(name); known && (tag.image != nil || tag.text != "") {
			flush(rest)
			spans = append(spans, tag.within(look))
			continue
		} else if known && *unclosed < maxUnclosed {
			if inside, after, closed := strings.Cut(rest, "[/"+name+"]"); closed {
				flush(after)
				spans = t.parse(spans, inside, tag.within(look), args, unclosed)
				continue
			}
			*unclosed++
		}
		shown++
		if shown < len(s) && s[shown] == s[shown-1] {
			flush(s[shown+1:])
		}
	}
}

// cutName takes a string that begins with a bracket or a brace. The name is empty if that is not closed.
func cutName(s string) (name, rest string) {
	end := 1 + strings.IndexAny(s[1:], "[]{}")
	if s[0] == '[' && s[end] == ']' || s[0] == '{' && s[end] == '}' {
		return s[1:end], s[end+1:]
	}
	return "", s
}

// argumentIndex returns a number that is too large for what is not an index.
func argumentIndex(name string) (index int) {
	if name == "" || len(name) > 3 || strings.Trim(name, "0123456789") != "" {
		return maxText
	}
	for _, digit := range name {
		index = 10*index + int(digit-'0')
	}
	return index
}

func (t Tags) lookUp(name string) (tag Span, known bool) {
	if tag, known = t[name]; known && name != "" {
		return tag, true
	}
	switch name {
	case "b":
		return tag.Bold(), true
	case "i":
		return tag.Italic(), true
	case "u":
		return tag.Underline(), true
	case "s":
		return tag.Strikeout(), true
	}
	return Span{}, false
}
