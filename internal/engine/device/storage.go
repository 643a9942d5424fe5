package device

import "errors"

// Storage keeps strings by key, as localStorage does. They are valid UTF-8.
type Storage interface {
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
	Delete(key string) error
	Keys(prefix string) ([]string, error)
}

// The errors of a Storage, which may wrap them to give its own text.
var (
	ErrDenied = errors.New("the browser does not let this page store data")
	ErrQuota  = errors.New("the site's storage is full")
)
