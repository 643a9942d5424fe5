//go:build !js

package tilemap

import "testing"

// EnableSwapping makes a test's maps update when their files are saved, as under drowse serve.
func EnableSwapping(t *testing.T) {
	swapping = true
	t.Cleanup(func() {
		swapping = false
		loadedByGame.Clear()
	})
}
