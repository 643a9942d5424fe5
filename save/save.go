// Package save keeps a game's settings and progress, by key.
//
// Each game has a store of its own within the site's localStorage, or in the user's data folder on the
// desktop. Storage may be denied or full, so every method returns an error, and a game should keep
// running without its saves. Every later release of drowse can read what an earlier release stored.
//
// Under go test the store is in memory: see drowsetest.Storage.
package save

import (
	"cmp"
	"encoding/base64"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// The causes of errors, for errors.Is.
var (
	// ErrNotFound means that nothing is stored under the key.
	ErrNotFound = errors.New("nothing is stored under this key")
	// ErrDenied means that the user's settings or a sandboxed frame forbid storage, or that a desktop
	// game cannot use its folder.
	ErrDenied = device.ErrDenied
	// ErrFull means that the site has used up its quota, or that the disk is full. The key keeps its old value.
	ErrFull = device.ErrQuota
)

var (
	errKey     = errors.New("names and keys must be valid UTF-8")
	errDamaged = errors.New("the stored value is damaged")
)

// The layout in localStorage. Players' saves depend on it, so it never changes.
const (
	keyPrefix   = "drowse/"
	textPrefix  = "s:"
	bytesPrefix = "b:"
)

// Store is one game's keys and values. Any goroutine may use it.
type Store struct {
	storage device.Storage
	prefix  string
}

// Open returns the store with the given name. An empty name means the game's Config.Title, so give
// a name if the title may change. Open panics if both are empty. Any goroutine may call it.
func Open(app *drowse.App, name string) *Store {
	name = cmp.Or(name, ext.Title(app))
	if name == "" {
		panic("save: set Config.Title or give Open a name, to keep this game's saves apart from others")
	}
	name = strings.ReplaceAll(strings.ReplaceAll(name, "%", "%25"), "/", "%2F")
	return &Store{ext.Devices(app).Storage, keyPrefix + name + "/"}
}

// Get returns what Set stored under a key.
func (s *Store) Get(key string) (value string, err error) {
	err = s.do("get", key, func(full string) error {
		stored, found, err := s.storage.Get(full)
		if err != nil {
			return err
		} else if !found {
			return ErrNotFound
		}
		value, err = decode(stored)
		return err
	})
	return value, err
}

// Set stores a value, immediately and atomically. The value may hold any bytes, not only text.
func (s *Store) Set(key, value string) error {
	return s.do("set", key, func(full string) error { return s.storage.Set(full, encode(value)) })
}

// Delete removes a key, if it is there.
func (s *Store) Delete(key string) error {
	return s.do("delete", key, func(full string) error { return s.storage.Delete(full) })
}

// Keys returns the store's keys, sorted.
func (s *Store) Keys() (keys []string, err error) {
	err = s.do("list", "", func(prefix string) error {
		keys, err = s.storage.Keys(prefix)
		return err
	})
	for i := range keys {
		keys[i] = keys[i][len(s.prefix):]
	}
	slices.Sort(keys)
	return keys, err
}

func (s *Store) do(verb, key string, op func(full string) error) error {
	var err error
	full := s.prefix + key
	switch {
	case !utf8.ValidString(full): // JavaScript would turn different invalid keys into the same key
		err = errKey
	case s.storage == nil:
		err = ErrDenied
	default:
		err = op(full)
	}
	if err == nil {
		return nil
	}
	return &ext.NamedError{Name: "save: " + verb + " " + strconv.Quote(full[len(keyPrefix):]), Err: err}
}

func encode(value string) string {
	if utf8.ValidString(value) {
		return textPrefix + value
	}
	return bytesPrefix + base64.StdEncoding.EncodeToString([]byte(value))
}

func decode(stored string) (string, error) {
	if text, ok := strings.CutPrefix(stored, textPrefix); ok {
		return text, nil
	}
	if text, ok := strings.CutPrefix(stored, bytesPrefix); ok {
		if data, err := base64.StdEncoding.DecodeString(text); err == nil {
			return string(data), nil
		}
	}
	return "", errDamaged
}
