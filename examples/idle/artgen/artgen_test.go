package main

import (
	"image"
	"image/png"
	"os"
	"testing"
)

func TestCommittedAssetsAreCurrent(t *testing.T) {
	if testing.Short() {
		t.Skip("it paints all the art")
	}
	const advice = "run `go run ./examples/idle/artgen` in the repository's root"
	if err := soundFiles().Check("../assets"); err != nil {
		t.Errorf("%s:\n%v", advice, err)
	}
	for name, want := range pictures() {
		file, err := os.Open("../assets/" + name)
		if err != nil {
			t.Fatal(err)
		}
		saved, err := png.Decode(file)
		_ = file.Close()
		if err != nil || !alike(saved, want) {
			t.Errorf("%s differs from its generator's output (%v): %s", name, err, advice)
		}
	}
}

// alike allows for rounding, which differs between processors.
func alike(a, b image.Image) bool {
	if a.Bounds() != b.Bounds() {
		return false
	}
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r0, g0, b0, a0 := a.At(x, y).RGBA()
			r1, g1, b1, a1 := b.At(x, y).RGBA()
			for _, pair := range [...][2]uint32{{r0, r1}, {g0, g1}, {b0, b1}, {a0, a1}} {
				if max(pair[0], pair[1])-min(pair[0], pair[1]) > 2*0x101 {
					return false
				}
			}
		}
	}
	return true
}
