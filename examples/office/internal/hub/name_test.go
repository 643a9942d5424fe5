package hub_test

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/office/internal/hub"
)

func TestANameThatShowsNothingBecomesGuest(t *testing.T) {
	simulate(t, func(_ *testing.T, w *world) {
		w.enter(w.node(hub.Config{}), "\u200b\u3164", 20, 20).expect("here Guest; sees")
	})
}
