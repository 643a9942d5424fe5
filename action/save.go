package action

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/save"
)

// The format of saved bindings. Players' saves depend on it, so every later release must read it.
const (
	header       = "drowse-bindings 1"
	maxSavedSize = 64 << 10
)

var kindCodes = [kinds]string{"keys", "pad"}

// Save stores the bindings that differ from the defaults under a key.
func (s *Set) Save(store *save.Store, key string) error { return store.Set(key, s.Encode()) }

// Load applies the bindings that Save stored, as [Set.Decode] does. If there are none, it does nothing.
// The actions stay usable after any error.
func (s *Set) Load(store *save.Store, key string) error {
	text, err := store.Get(key)
	if errors.Is(err, save.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return named("action: load "+strconv.Quote(key), s.decode(text))
}

// Encode returns the bindings that differ from the defaults as text, for a game that stores them itself.
func (s *Set) Encode() string {
	lines := []string{header}
	for at, list := range s.chosen {
		codes := make([]string, len(list))
		for i, b := range list {
			codes[i] = b.String()
		}
		lines = append(lines, kindCodes[at.kind]+"="+strings.Join(codes, ",")+" "+at.action)
	}
	slices.Sort(lines[1:])
	return strings.Join(lines, "\n") + "\n"
}

// Decode replaces the player's choices with those in a text from Encode. It may come before the actions are
// added. It skips bindings that do not exist and lines that it cannot read, and returns an error for the first.
// If the text is something else altogether, or longer than 64 kB, nothing changes.
func (s *Set) Decode(text string) error { return named("action: decode", s.decode(text)) }

func named(name string, err error) error {
	if err == nil {
		return nil
	}
	return &ext.NamedError{Name: name, Err: err}
}

func (s *Set) decode(text string) (first error) {
	if len(text) > maxSavedSize {
		return errors.New("the bindings are longer than 64 kB")
	}
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	if lines[0] != header {
		return errors.New(`line 1 is not "` + header + `"`)
	}
	clear(s.chosen)
	for i, line := range lines[1:] {
		if problem := s.decodeLine(line); problem != "" && first == nil {
			first = errors.New("line " + strconv.Itoa(i+2) + ": " + problem)
		}
	}
	s.applyChoices()
	return first
}

func (s *Set) decodeLine(line string) (problem string) {
	if line == "" {
		return ""
	}
	bindings, name, _ := strings.Cut(line, " ")
	kindCode, codes, found := strings.Cut(bindings, "=")
	k := slices.Index(kindCodes[:], kindCode)
	if !found || k < 0 || name == "" {
		return `expected "keys=" or "pad=", the bindings, a space and the action's name`
	}
	var list []Binding
	for code := range strings.SplitSeq(codes, ",") {
		if b, exists := parseBinding(kind(k), code); exists {
			list = append(list, b)
		} else if codes != "" {
			problem = "there is no key or button " + strconv.Quote(code)
		}
	}
	// An action that would lose all of its bindings keeps its defaults.
	if len(list) > 0 || problem == "" {
		s.chosen[slot{name, kind(k)}] = byKind(list)[k]
	}
	return problem
}
