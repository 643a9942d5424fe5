//go:build drowse_desktop && linux

package pictures

import (
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

// TestPictures fills these in: the tests of each example that take a picture, and their gallerytest.Mirror.
var (
	gallery       = map[string][]func(*testing.T){}
	galleryMirror *func(*testing.T, *drowse.App) func(*drowsetest.Game)
)

func TestTheGallery(t *testing.T) {
	if len(gallery) < 30 {
		t.Fatalf("there are %d examples; run TestPictures in the folder above", len(gallery))
	}
	for _, name := range slices.Sorted(maps.Keys(gallery)) {
		checked := 0
		*galleryMirror = func(t *testing.T, app *drowse.App) func(*drowsetest.Game) {
			m := newMirror(t, app)
			return func(g *drowsetest.Game) {
				// Rasterizers may disagree on a pixel whose center lies on a slanted edge.
				if !picture.IsBlank(m.check(g, "at a picture", limits{software: 100})) {
					checked++
				}
			}
		}
		t.Run(name, func(t *testing.T) {
			t.Chdir(filepath.Join("../../../../examples/gallery", name))
			for _, test := range gallery[name] {
				t.Run("", test)
			}
			if checked == 0 {
				t.Error("no picture was compared")
			}
		})
	}
}
