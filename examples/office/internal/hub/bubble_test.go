package hub_test

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/office/internal/hub"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

// These stand against the two sides of the wall in row 35.
const north, south = 35*32 - 8, 36*32 + 8

func TestNoBubbleReachesThroughAWall(t *testing.T) {
	onOneAndTwoNodes(t, func(_ *testing.T, w *world, a, b *hub.Hub) {
		ann, bob := w.enter(a, "Ann", 300, north), w.enter(b, "Bob", 300, south)
		ann.expect("here Ann Bob; sees Bob")

		w.enter(b, "Cy", 300, north) // Bob is inside the new bubble's circle
		bob.expect("here Ann Bob Cy; sees Ann Cy; (Ann Cy)")
		bob.walk(310, south)
		bob.walk(300, south)
		ann.send(&protocol.Say{Text: "psst"})
		w.settle()
		bob.expectChat()
	})
}

func TestWhoeverWalksBehindAWallLeavesTheBubble(t *testing.T) {
	const door = 39*32 + 16
	onOneAndTwoNodes(t, func(_ *testing.T, w *world, a, b *hub.Hub) {
		ann, bob := w.enter(a, "Ann", door, north), w.enter(b, "Bob", door, south)
		ann.expect("here Ann Bob; sees Bob; (Ann Bob)")
		bob.walk(door-40, south)
		ann.expect("here Ann Bob; sees Bob")
	})
}
