//go:build !js

package tilemap_test

import (
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
)

func TestAViewWithTooManyTiles(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws 70 layers in software")
	}
	// Each tile becomes one pixel, 8 from the next.
	const zoom, layers = 1.0 / 8, 70
	var all []fields
	for i := range layers { // offsets keep one layer from hiding another
		all = append(all, mapcases.Sparse(400, 144).With(fields{"offsetx": i % 8 * 8, "offsety": i / 8 % 8 * 8, "opacity": 0.5}))
	}
	g := playWith(t, mapcases.Files(400, 144, nil, all...), pixels, "caches,sliding")
	look := func(x, zoom float32) (bare int) {
		g.App.Camera().SetZoom(zoom)
		g.App.Camera().SetPos(geom.V(x, 576))
		g.Settle()
		for i, pix := 3, g.Picture().Pix; i < len(pix); i += 4 {
			bare += 1 - int(min(pix[i], 1))
		}
		return bare
	}
	// Either half of the map can be drawn, though the chunks of both do not fit together.
	for _, x := range []float32{704, 2496, 704} {
		if bare := look(x, zoom); bare != 0 || len(g.warnings) != 0 {
			t.Fatalf("at x = %v, %d pixels are clear, with the warnings %q", x, bare, g.warnings)
		}
	}
	look(1600, zoom/3)
	look(1600, zoom/4)
	g.AssertAsleep()
	if len(g.warnings) != 1 || !strings.HasPrefix(g.warnings[0], "map.tmj: some tiles are left out") {
		t.Errorf("the whole map gave the warnings %q", g.warnings)
	}
	if bare := look(2496, zoom); bare != 0 {
		t.Errorf("zoomed in again, %d pixels are clear", bare)
	}
}
