//go:build js

// Package save is the browser's localStorage.
package save

import (
	"syscall/js"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

// Storage is a device.Storage.
type Storage struct{}

func call(method string, args ...any) (js.Value, error) {
	result := web.Part("save").Call(method, args...)
	switch {
	case result.Get("full").Truthy():
		return js.Null(), device.ErrQuota
	case result.Get("denied").Truthy():
		return js.Null(), device.ErrDenied
	}
	return result.Get("value"), nil
}

// Get implements device.Storage.
func (Storage) Get(key string) (value string, found bool, err error) {
	stored, err := call("get", key)
	if stored.IsNull() {
		return "", false, err
	}
	return stored.String(), true, nil
}

// Set implements device.Storage.
func (Storage) Set(key, value string) error {
	_, err := call("set", key, value)
	return err
}

// Delete implements device.Storage.
func (Storage) Delete(key string) error {
	_, err := call("delete", key)
	return err
}

// Keys implements device.Storage.
func (Storage) Keys(prefix string) ([]string, error) {
	list, err := call("keys", prefix)
	if err != nil {
		return nil, err
	}
	keys := make([]string, list.Length())
	for i := range keys {
		keys[i] = list.Index(i).String()
	}
	return keys, nil
}
