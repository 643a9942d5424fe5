//go:build !js

package spelling_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse/internal/tools/spelling"
)

func TestListed(t *testing.T) {
	const composed, decomposed = "caf\u00e9.png", "cafe\u0301.png"
	files := fstest.MapFS{"Maps/Town.tmj": {}, "A.png": {}, "a.png": {}, decomposed: {}}
	for name, want := range map[string]string{
		"Maps/Town.tmj": "Maps/Town.tmj", "maps/Town.tmj": "Maps/Town.tmj", "Maps/town.TMJ": "Maps/Town.tmj",
		"a.png": "a.png", "A.png": "A.png", composed: decomposed,
		"b.png": "", "a.png.": "", "a.png/b": "", "../a.png": "", "": "",
	} {
		if got := spelling.In(files).Listed(name); got != want {
			t.Errorf("%q is listed as %q, want %q", name, got, want)
		}
	}
	if advice := spelling.Advice(composed, decomposed); !strings.Contains(advice, "accents") {
		t.Errorf("for names that look alike the advice is %q", advice)
	}
}

func TestFold(t *testing.T) {
	for pair, same := range map[[2]string]bool{
		{"Maps/Town", "maps/TOWN"}: true, {"CAF\u00c9", "cafe\u0301"}: true, {"οδός", "ΟΔΌΣ"}: true,
		{"cafe", "caf\u00e9"}: false, {"a", "b"}: false,
	} {
		if got := spelling.Fold(pair[0]) == spelling.Fold(pair[1]); got != same {
			t.Errorf("%q fold alike: %t", pair, got)
		}
	}
}
