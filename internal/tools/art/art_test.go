package art_test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

func ExampleCanvas_Outline() {
	c := art.New(7, 5)
	c.Pattern(1, 1, "000 0 00000", 0xffffff)
	c.Outline(100)
	c = c.Mirrored()
	symbols := map[art.Color]string{art.Clear: ".", 0xffffff: "#", art.Color(0).Dark(100): "o"}
	for y := range 5 {
		for x := range 7 {
			fmt.Print(symbols[c.Get(x, y)])
		}
		fmt.Println()
	}
	// Output:
	// ...ooo.
	// ..o###o
	// .oooo#o
	// o#####o
	// .ooooo.
}

func TestDrawingBlendsAndClips(t *testing.T) {
	c := art.New(3, 1)
	c.Dot(0, 0, 0x0000ff)
	c.From(1, 0).Clip(-1, 0, 2, 1).Box(-9, -9, 99, 99, art.Color(0xff0000).Alpha(20))
	for x, want := range []art.Color{0x3300cc, art.Color(0xff0000).Alpha(20), art.Clear} {
		if got := c.Get(x, 0); got != want {
			t.Errorf("pixel %d is %08x, want %08x", x, got, want)
		}
	}
}

func TestSoundWrapsAndClips(t *testing.T) {
	s := make(art.Sound, 3)
	s.Add(2.5/art.SampleRate, 2.5/art.SampleRate, func(float64) float64 { return 7 })
	want := "RIFF\x2a\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x22\x56\x00\x00\x44\xac\x00\x00\x02\x00\x10\x00" +
		"data\x06\x00\x00\x00\xff\x7f\x00\x00\xff\x7f"
	if got := s.WAV(); !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCheckNamesWhatChanged(t *testing.T) {
	dir, c := t.TempDir(), art.New(2, 2)
	saved := art.Files{"a/b.png": c.PNG(), "c.wav": art.Sound{0.5}.WAV(), "d.txt": []byte("d")}
	if err := saved.Write(dir); err != nil {
		t.Fatal(err)
	}
	saved["c.wav"] = art.Sound{0.5 + 1.0/32767}.WAV()
	if err := saved.Check(dir); err != nil {
		t.Errorf("a rounding step counts as a change: %v", err)
	}
	c.Dot(1, 1, 0x010101)
	for name, data := range (art.Files{"a/b.png": c.PNG(), "c.wav": art.Sound{0.6}.WAV(), "d.txt": []byte("e"), "new.txt": nil}) {
		if err := (art.Files{name: data}).Check(dir); err == nil || !strings.Contains(err.Error(), filepath.Base(name)) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
