package picture

import (
	"image"
	"image/color"
	"path/filepath"
	"testing"
)

func TestCompareCountsWhatIsOff(t *testing.T) {
	a, b := image.NewRGBA(image.Rect(0, 0, 4, 3)), image.NewRGBA(image.Rect(0, 0, 4, 3))
	a.SetRGBA(0, 0, color.RGBA{A: 2})
	a.SetRGBA(1, 1, color.RGBA{G: 3, A: 3})
	b.SetRGBA(3, 2, color.RGBA{A: 9})
	if got := Compare(a, b, 2).String(); got != "2 of 12 pixels are off, by up to 9/255, within (1,1)-(4,3)" {
		t.Error(got)
	}
	if d := Compare(&image.RGBA{}, b, 255); d.Off == 0 || d.String() != "the size is (0,0), not (4,3)" {
		t.Error(d)
	}
}

func TestSaveAndLoad(t *testing.T) {
	name, img := filepath.Join(t.TempDir(), "new", "a.png"), image.NewRGBA(image.Rect(0, 0, 2, 1))
	img.SetRGBA(1, 0, color.RGBA{R: 102, A: 102})
	if err := Save(name, img); err != nil {
		t.Fatal(err)
	}
	if got, err := Load(name); err != nil || Compare(got, img, 0).Off > 0 {
		t.Errorf("got %v, %v", got, err)
	}
}
