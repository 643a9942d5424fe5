//go:build !js

package fetch

import "github.com/drowse-engine/drowse/internal/engine/device"

// networkError gives the cause where the host knows it, in place of the guesses that a page must make.
func networkError(r device.HTTPResponse) error {
	if r.Cause == "" {
		return ErrNetwork
	}
	return noAnswer(r.Cause)
}

type noAnswer string

func (cause noAnswer) Error() string { return "no answer: " + string(cause) }
func (noAnswer) Unwrap() error       { return ErrNetwork }
