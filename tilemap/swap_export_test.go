//go:build !js

package tilemap

import "testing"

// FollowFiles makes the maps of a test follow their files, as under drowse serve.
func FollowFiles(t *testing.T) {
	swapping = true
	t.Cleanup(func() {
		swapping = false
		loadedByGame.Clear()
	})
}
