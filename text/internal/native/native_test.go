//go:build !js

package native

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/drowse-engine/drowse/text/internal/fonttest"
	"github.com/drowse-engine/drowse/text/internal/layout"
)

func TestTheBuiltInFontsNeedNoScan(t *testing.T) {
	fonts := Fonts{Desktop: true}
	for _, families := range [][]string{nil, {"sans-serif"}, {"System-UI"}, {"ui-monospace", "monospace"}} {
		face := fonts.Face(nil, families, 16, true, false)
		for _, piece := range []string{"Zoë", "Ж", "λ", "…", "€", "—", "→"} {
			if face.Draw(piece, false, 1, 0).Rect.Empty() || fonts.system != nil {
				t.Fatalf("%q in %q is empty, or has started a scan", piece, families)
			}
		}
	}
}

func TestTheIndexHasAFolderWithoutACache(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, file)
	}
	folder, temporary := indexFolder()
	defer os.Remove(folder)
	if !temporary || !canWrite(folder) {
		t.Errorf("got %q", folder)
	}
}

func TestAVariableFontIsSetToItsWeight(t *testing.T) {
	axis := slices.Concat(fonttest.Words(1, 0, 16, 2, 1, 20, 0, 8), []byte("wght"), fonttest.Words(100, 0, 100, 0, 900, 0, 0, 256))
	file, err := Parse(fonttest.With(goregular.TTF, map[string][]byte{"fvar": axis}))
	if err != nil {
		t.Fatal(err)
	}
	var fonts Fonts
	for bold, want := range map[bool]font.VarCoord{false: 3 << 11, true: 6 << 11} { // eighths of the way from 100 to 900
		face := fonts.Face(file, nil, 16, bold, false).chosen[0]
		if got := face.Coords(); !slices.Equal(got, []font.VarCoord{want}) || fonts.isBold(face) != bold {
			t.Errorf("with bold %v the axis is at %v, want %d", bold, got, want)
		}
	}
}

func TestChineseCharactersFollowTheLanguage(t *testing.T) {
	for _, test := range []struct{ languages, want []string }{
		{[]string{"", "en_US.UTF-8"}, nil},
		{[]string{"en-US", "ja-JP", "zh-CN"}, japanese},
		{[]string{"ko_KR.UTF-8"}, korean},
		{[]string{"(\n    \"zh-Hans-HK\""}, simplified},
		{[]string{"zh_TW"}, traditional},
	} {
		if got := hanFamilies(test.languages); !slices.Equal(got, test.want) {
			t.Errorf("%q gives %q", test.languages, got)
		}
	}
}

func TestAJoinedEmojiAfterAnotherStaysWhole(t *testing.T) {
	got := Boundaries("😀👩\u200d🚀😀")
	if want := []layout.Boundary{layout.Grapheme, layout.Grapheme, layout.Inside, layout.Inside, layout.Grapheme}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
