//go:build js

// Package save is the browser's localStorage.
package save

import (
	"syscall/js"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

func init() { web.Devices.Storage = storage{} }

// storage is a device.Storage.
type storage struct{}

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

func (storage) Get(key string) (value string, found bool, err error) {
	stored, err := call("get", key)
	if stored.IsNull() {
		return "", false, err
	}
	return stored.String(), true, nil
}

func (storage) Set(key, value string) error {
	_, err := call("set", key, value)
	return err
}

func (storage) Delete(key string) error {
	_, err := call("delete", key)
	return err
}

func (storage) Keys(prefix string) ([]string, error) {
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
