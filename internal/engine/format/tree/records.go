package tree

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"
)

const blanks = " \t\n"

// Records reads a flat list of names, each with key=value pairs: the tags of XML, or the lines of a
// BMFont. It keeps encoding/xml out of a game's download. Lines must end in LF.
type Records struct {
	// Node is the current record, with its pairs as strings. An end tag's key begins with "/".
	Node
	rest     []byte
	xml      bool
	nextLine int
}

// NewRecords returns a reader that is positioned before the first record.
func NewRecords(text []byte, xml bool) *Records { return &Records{rest: text, xml: xml, nextLine: 1} }

// Next reads a record, and reports whether there was one. A truncated tag does not count.
func (r *Records) Next() bool {
	if r.xml {
		for r.until("<"); bytes.HasPrefix(r.rest, []byte("!--")); r.until("<") {
			r.until("-->")
		}
	}
	if len(r.rest) == 0 {
		return false
	}
	r.Node = Node{Kind: Object, Line: r.nextLine, Kids: r.Kids[:0]}
	if !r.xml {
		r.read(r.until("\n"), blanks)
		return true
	}
	rest := r.read(r.rest, blanks+">")
	r.nextLine += bytes.Count(r.rest[:len(r.rest)-len(rest)], []byte("\n"))
	r.rest = rest
	return len(rest) > 0
}

func (r *Records) until(end string) []byte {
	before, after, _ := bytes.Cut(r.rest, []byte(end))
	r.nextLine += bytes.Count(r.rest[:len(r.rest)-len(after)], []byte("\n"))
	r.rest = after
	return before
}

// read parses the name and the pairs, and returns the text that follows them. It skips stray words,
// such as the third quote of letter=""".
func (r *Records) read(text []byte, wordEnds string) []byte {
	r.Key, text = word(text, wordEnds)
	r.Key = bytes.TrimSuffix(r.Key, []byte("/"))
	for len(text) > 0 && (!r.xml || text[0] != '>') {
		pair := Node{Kind: String, Line: r.Line}
		pair.Key, text = word(text, wordEnds+"=")
		if len(text) == 0 || text[0] != '=' {
			continue
		}
		text = bytes.TrimLeft(text[1:], blanks)
		if len(text) > 0 && (text[0] == '"' || r.xml && text[0] == '\'') {
			pair.Text, text, _ = bytes.Cut(text[1:], text[:1])
		} else {
			pair.Text, text = word(text, wordEnds)
		}
		if r.xml {
			pair.Text = unescape(pair.Text)
		}
		r.Kids = append(r.Kids, pair)
	}
	return text
}

// word cuts off a word and the blanks around it.
func word(text []byte, ends string) (word, rest []byte) {
	text = bytes.TrimLeft(text, blanks)
	for i, c := range text {
		if strings.IndexByte(ends, c) >= 0 {
			return text[:i], bytes.TrimLeft(text[i:], blanks)
		}
	}
	return text, nil
}

// unescape leaves an unknown entity as it is, since some exporters escape nothing.
func unescape(text []byte) []byte {
	var out []byte
	for {
		before, after, found := bytes.Cut(text, []byte("&"))
		if !found && out == nil {
			return text
		}
		out = append(out, before...)
		if !found {
			return out
		}
		name, _, closed := bytes.Cut(after[:min(len(after), len("#x10ffff;"))], []byte(";"))
		if r := entity(string(name)); closed && r != 0 {
			out, text = utf8.AppendRune(out, r), after[len(name)+1:]
		} else {
			out, text = append(out, '&'), after
		}
	}
}

func entity(name string) rune {
	for i, known := range [...]string{"amp", "apos", "quot", "lt", "gt"} {
		if name == known {
			return rune(`&'"<>`[i])
		}
	}
	var code uint64
	if len(name) > 2 && name[:2] == "#x" {
		code, _ = strconv.ParseUint(name[2:], 16, 31)
	} else if len(name) > 1 && name[0] == '#' {
		code, _ = strconv.ParseUint(name[1:], 10, 31)
	}
	return rune(code)
}
