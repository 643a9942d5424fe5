//go:build !js

package crossbrowser

import (
	"context"
	"encoding/json"
)

// object is a command's parameters, or an object in them.
type object = map[string]any

// driver steers one tab of a running browser, from one goroutine.
type driver interface {
	navigate(ctx context.Context, url string) error
	reload(ctx context.Context) error
	resize(ctx context.Context, width, height int, ratio float64) error
	// evaluate awaits an expression whose value is a string.
	evaluate(ctx context.Context, expression string) (string, error)
	// perform runs the actions of one of WebDriver's input sources.
	perform(ctx context.Context, source object) error
	// releaseActions makes the driver forget what is held, and where the mouse and the wheel stand.
	releaseActions(ctx context.Context) error
	screenshot(ctx context.Context) (png []byte, err error)
	close()
}

// decode fills result from a command's answer, unless result is nil.
func decode(answer json.RawMessage, result any) error {
	if result == nil {
		return nil
	}
	return json.Unmarshal(answer, result)
}
