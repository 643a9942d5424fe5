package device

import "errors"

// Storage keeps strings by key, as localStorage does. They are valid UTF-8.
type Storage interface {
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
	Delete(key string) error
	Keys(prefix string) ([]string, error)
}

// The errors of a Storage, which may wrap them to say more.
var (
	ErrDenied = errors.New("the game is not allowed to store data")
	ErrQuota  = errors.New("the storage is full")
)
