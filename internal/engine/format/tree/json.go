package tree

import (
	"bytes"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

// ParseJSON parses a whole file. Unlike encoding/json it records line numbers, skips tile data
// without creating a value per cell, and adds little to a download.
func ParseJSON(data []byte, depthLimit int) (*Node, error) {
	p := parser{data: data, line: 1, limit: depthLimit}
	root, err := p.value(nil, 0)
	if err != nil {
		return nil, err
	}
	p.peek()
	if p.at < len(data) {
		return nil, p.expected("the end of the file")
	}
	return &root, nil
}

type parser struct {
	data            []byte
	at, line, limit int
	pending         []Node // members of the open containers, so that each is allocated once
}

// peek skips white space and returns the next byte, or 0 at the end.
func (p *parser) peek() byte {
	for ; p.at < len(p.data); p.at++ {
		switch c := p.data[p.at]; c {
		case '\n':
			p.line++
		case ' ', '\t', '\r':
		default:
			return c
		}
	}
	return 0
}

func (p *parser) accept(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.at++
	return true
}

func (p *parser) expected(what string) error {
	found := "the end of the file"
	if p.at < len(p.data) {
		r, _ := utf8.DecodeRune(p.data[p.at:])
		found = strconv.QuoteRune(r)
	}
	return &Error{p.line, "broken JSON: expected " + what + ", found " + found}
}

func (p *parser) value(key []byte, depth int) (n Node, err error) {
	c := p.peek()
	n = Node{Key: key, Line: p.line}
	switch c {
	case '{':
		n.Kind = Object
		n.Kids, err = p.members('}', depth)
	case '[':
		if string(key) == "data" && p.cells(&n) {
			break
		}
		n.Kind = Array
		n.Kids, err = p.members(']', depth)
	case '"':
		n.Kind = String
		n.Text, err = p.text()
	default:
		err = p.word(&n)
	}
	return n, err
}

// cells keeps a flat array of numbers as text. The code that later reads the text checks the syntax.
func (p *parser) cells(n *Node) bool {
	rest := p.data[p.at+1:]
	if first := bytes.TrimLeft(rest, " \t\r\n"); len(first) == 0 || first[0] < '0' || first[0] > '9' {
		return false
	}
	end := bytes.IndexByte(rest, ']')
	if end < 0 || bytes.IndexByte(rest[:end], '"') >= 0 {
		return false
	}
	n.Kind, n.Text = Cells, rest[:end]
	p.line += bytes.Count(n.Text, []byte{'\n'})
	p.at += end + 2
	return true
}

func (p *parser) members(closer byte, depth int) ([]Node, error) {
	if err := TooDeep(depth, p.limit, p.line); err != nil {
		return nil, err
	}
	p.at++
	start := len(p.pending)
	for !p.accept(closer) {
		if len(p.pending) > start && !p.accept(',') {
			return nil, p.expected("',' or '" + string(closer) + "'")
		}
		var key []byte
		var err error
		if closer == '}' {
			if key, err = p.key(); err != nil {
				return nil, err
			}
		}
		kid, err := p.value(key, depth+1)
		if err != nil {
			return nil, err
		}
		p.pending = append(p.pending, kid)
	}
	kids := append([]Node(nil), p.pending[start:]...)
	p.pending = p.pending[:start]
	return kids, nil
}

func (p *parser) key() ([]byte, error) {
	if p.peek() != '"' {
		return nil, p.expected("a name in quotes")
	}
	key, err := p.text()
	if err == nil && !p.accept(':') {
		err = p.expected("':'")
	}
	return key, err
}

// word reads a number, true, false or null.
func (p *parser) word(n *Node) error {
	end := p.at
	for end < len(p.data) && inWord(p.data[end]) {
		end++
	}
	n.Text = p.data[p.at:end]
	switch string(n.Text) {
	case "null":
	case "true", "false":
		n.Kind = Bool
	default:
		if _, err := strconv.ParseFloat(string(n.Text), 64); err != nil {
			return p.expected("a value")
		}
		n.Kind = Number
	}
	p.at = end
	return nil
}

func inWord(c byte) bool {
	return '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || c == 'E' || c == '.' || c == '-' || c == '+'
}

// text reads a string, and copies it only if it has escapes.
func (p *parser) text() ([]byte, error) {
	p.at++
	start := p.at
	var copied []byte
	for p.at < len(p.data) && p.data[p.at] != '\n' {
		switch p.data[p.at] {
		case '"':
			tail := p.data[start:p.at]
			p.at++
			if copied == nil {
				return tail, nil
			}
			return append(copied, tail...), nil
		case '\\':
			copied = append(copied, p.data[start:p.at]...)
			r, ok := p.escape()
			if !ok {
				return nil, &Error{p.line, `broken JSON: unknown escape in a string; write a backslash as \\`}
			}
			copied = utf8.AppendRune(copied, r)
			start = p.at
		default:
			p.at++
		}
	}
	return nil, p.expected("a closing quote")
}

func (p *parser) escape() (rune, bool) {
	if r, ok := hexEscape(p.data[p.at:]); ok {
		p.at += 6
		low, _ := hexEscape(p.data[p.at:])
		if pair := utf16.DecodeRune(r, low); pair != utf8.RuneError {
			p.at += 6
			return pair, true
		}
		return r, true
	}
	p.at += 2
	if p.at > len(p.data) {
		return 0, false
	}
	i := bytes.IndexByte([]byte(`"\/bfnrt`), p.data[p.at-1])
	if i < 0 {
		return 0, false
	}
	return rune("\"\\/\b\f\n\r\t"[i]), true
}

func hexEscape(b []byte) (rune, bool) {
	if len(b) < 6 || b[0] != '\\' || b[1] != 'u' {
		return 0, false
	}
	v, err := strconv.ParseUint(string(b[2:6]), 16, 16)
	return rune(v), err == nil
}
