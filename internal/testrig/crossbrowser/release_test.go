//go:build !js

package crossbrowser

import (
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// The other tests' builds are neither packed nor stripped.
func TestAReleaseStarts(t *testing.T) {
	browsertest.SkipIfShort(t)
	for _, opts := range []site.Options{{Package: "../../tools/starter/game"}, {Package: "../../../examples/office", Strip: true}} {
		built, err := site.Build(t.Context(), opts)
		if err != nil {
			t.Fatal(err)
		}
		in(t, everyBrowser, func(t *testing.T, p tab) {
			play(p, serve(t, built)+"?name=Ann")
			var failure string
			p.Eval(`game.ready.then(() => "", String)`, &failure)
			if failure != "" {
				t.Errorf("%s says %q", opts.Package, failure)
			}
		})
	}
}
