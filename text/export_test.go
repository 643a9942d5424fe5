//go:build !js

package text

import "testing"

// SetDesktop has the games of a test treat text as those in a window do.
func SetDesktop(t testing.TB) {
	before := onDesktop
	onDesktop = true
	t.Cleanup(func() { onDesktop = before })
}
