package bmfont

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// scanner reads tags with key=value pairs, which is all that either form consists of.
// That spares games the weight of encoding/xml.
type scanner struct {
	rest           string
	xml, closed    bool
	line, nextLine int
	tag            string
	values         map[string]string
	err            error
}

const blanks = " \t\r\n"

func newScanner(s string) *scanner {
	s = strings.ReplaceAll(strings.ReplaceAll(strings.TrimPrefix(s, "\ufeff"), "\r\n", "\n"), "\r", "\n")
	return &scanner{rest: s, xml: strings.HasPrefix(strings.TrimLeft(s, blanks), "<"), nextLine: 1, values: map[string]string{}}
}

func (s *scanner) until(end string) (before string) {
	before, s.rest, _ = strings.Cut(s.rest, end)
	s.nextLine += strings.Count(before, "\n") + strings.Count(end, "\n")
	return before
}

func (s *scanner) next() bool {
	end := "\n"
	if s.xml {
		for s.until("<"); strings.HasPrefix(s.rest, "!--"); s.until("<") {
			s.until("-->")
		}
		end = "<" // a value may hold a bare >, as in letter=">"
	}
	if s.rest == "" {
		return false
	}
	s.line = s.nextLine
	record := s.rest
	if s.xml {
		record, _, _ = strings.Cut(record, end)
	} else {
		record = s.until(end)
	}
	s.tag, record = word(strings.TrimLeft(record, blanks), blanks+">")
	s.closed = s.closed || s.tag == "/font"
	s.readValues(record)
	return true
}

func word(s, ends string) (string, string) {
	if i := strings.IndexAny(s, ends); i >= 0 {
		return s[:i], s[i:]
	}
	return s, ""
}

func (s *scanner) readValues(record string) {
	clear(s.values)
	for {
		key, rest, found := strings.Cut(record, "=")
		if !found {
			return
		}
		key = strings.TrimRight(key, blanks)
		key = key[strings.LastIndexAny(key, blanks)+1:]
		var value string
		if rest = strings.TrimLeft(rest, blanks); strings.HasPrefix(rest, `"`) || s.xml && strings.HasPrefix(rest, "'") {
			value, record, _ = strings.Cut(rest[1:], rest[:1])
		} else {
			value, record = word(rest, blanks)
		}
		if s.xml && strings.Contains(value, "&") {
			value = strings.NewReplacer("&amp;", "&", "&apos;", "'", "&quot;", `"`, "&lt;", "<", "&gt;", ">").Replace(value)
		}
		s.values[key] = value
	}
}

func (s *scanner) fail(why string) {
	if s.err == nil {
		s.err = errors.New(why)
	}
}

func (s *scanner) optional(key string) int {
	if _, ok := s.values[key]; !ok {
		return 0
	}
	return s.number(key)
}

func (s *scanner) number(key string) int {
	value, ok := s.values[key]
	if !ok {
		s.fail(s.tag + " has no " + key)
		return 0
	}
	n, err := strconv.ParseFloat(value, 64) // some exporters write fractions
	if err != nil || !(math.Abs(n) <= maxNumber) {
		s.fail(key + " is " + strconv.Quote(value[:min(len(value), 20)]) + ", which is not a number in range")
		return 0
	}
	return int(math.Round(n))
}
