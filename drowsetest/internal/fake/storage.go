package fake

import (
	"cmp"
	"maps"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

// defaultQuota is what browsers give a site, in characters.
const defaultQuota = 5 << 20

// Storage is a device.Storage in memory. The zero value is empty.
type Storage struct {
	mu     sync.Mutex
	items  map[string]string
	denied bool
	quota  int
	used   int
}

// SetDenied makes every access fail, or work again.
func (s *Storage) SetDenied(denied bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.denied = denied
}

// SetQuota limits the characters of all keys and values together.
func (s *Storage) SetQuota(characters int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.quota = characters
}

// Items returns a copy of what is stored.
func (s *Storage) Items() map[string]string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.items)
}

func (s *Storage) access(op func() error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.denied {
		return device.ErrDenied
	}
	if s.items == nil {
		s.items = map[string]string{}
	}
	return op()
}

// Get implements device.Storage.
func (s *Storage) Get(key string) (value string, found bool, err error) {
	err = s.access(func() error {
		value, found = s.items[key]
		return nil
	})
	return value, found, err
}

// Set implements device.Storage.
func (s *Storage) Set(key, value string) error {
	return s.access(func() error {
		growth := characters(key+value) - s.size(key)
		if growth > 0 && s.used+growth > cmp.Or(s.quota, defaultQuota) {
			return device.ErrQuota
		}
		s.items[key], s.used = value, s.used+growth
		return nil
	})
}

// Delete implements device.Storage.
func (s *Storage) Delete(key string) error {
	return s.access(func() error {
		s.used -= s.size(key)
		delete(s.items, key)
		return nil
	})
}

// Keys implements device.Storage.
func (s *Storage) Keys(prefix string) (keys []string, err error) {
	err = s.access(func() error {
		for key := range s.items {
			if strings.HasPrefix(key, prefix) {
				keys = append(keys, key)
			}
		}
		return nil
	})
	return keys, err
}

func (s *Storage) size(key string) int {
	if value, found := s.items[key]; found {
		return characters(key + value)
	}
	return 0
}

func characters(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}
