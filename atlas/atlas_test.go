package atlas_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/atlas"
	"github.com/drowse-engine/drowse/geom"
)

const ms = time.Millisecond

func from(page, left, top int) func(x, y int) color.RGBA {
	return func(x, y int) color.RGBA { return colorAt(page, left+x, top+y) }
}

// A quarter turn clockwise takes a frame's top left corner to the top right of its place.
func rotated(x, y int) color.RGBA { return colorAt(0, 31-y, 10+x) }

func names(a *atlas.Atlas, sheet drowse.Sheet) (all []string) {
	frames := a.Frames()
	for _, img := range sheet {
		all = append(all, frames[slices.IndexFunc(frames, func(f atlas.Frame) bool { return f.Image == img })].Name)
	}
	return all
}

func TestEveryLayoutGivesTheFramesAsDrawn(t *testing.T) {
	for _, file := range []string{"hash.json", "array.json", "textures.json", "pack-0.json", "starling.xml"} {
		g, a := load(t, file)
		for i, want := range []struct {
			name   string
			size   geom.Vec
			box    image.Rectangle
			source func(x, y int) color.RGBA
		}{
			{"run10.png", geom.V(6, 4), image.Rect(17, 18, 23, 22), from(0, 2, 3)},
			{"run2.png", geom.V(10, 8), image.Rect(16, 14, 21, 17), from(0, 10, 1)},
			{"turned é.png", geom.V(12, 6), image.Rect(22, 21, 29, 25), rotated},
		} {
			sprite := a.NewSprite(g.App.NewLayer(), want.name)
			sprite.SetPos(geom.V(20, 20))
			if a.Frames()[i].Name != want.name || sprite.Size() != want.size {
				t.Errorf("%s: frame %d is %+v of %v", file, i, a.Frames()[i], sprite.Size())
			}
			wantPicture(t, g, file+": "+want.name, want.box, want.source)
			g.LoseContext()
			wantPicture(t, g, file+", restored: "+want.name, want.box, want.source)
			sprite.Remove()
		}
	}
}

func TestPartOfARotatedFrameAndFree(t *testing.T) {
	g, a := load(t, "hash.json")
	g.App.NewLayer().NewSprite(a.Frame("turned é.png").Image.Sub(4, 2, 3, 2)).SetOrigin(geom.Vec{})
	wantPicture(t, g, "the part", image.Rect(0, 0, 3, 2), func(x, y int) color.RGBA { return rotated(x+2, y+1) })
	a.SetFilter(drowse.FilterLinear)
	g.App.Camera().SetZoom(1.03)
	smooth := slices.Clone(g.Picture().Pix)
	a.SetFilter(drowse.FilterNearest)
	if slices.Equal(smooth, g.Picture().Pix) {
		t.Error("the filter does not reach a rotated frame")
	}
	a.Free()
	wantPicture(t, g, "after Free", image.Rectangle{}, nil)
}

func TestMultipacks(t *testing.T) {
	for _, file := range []string{"textures.json", "pack-0.json", "pack-1.json"} {
		g, a := load(t, file)
		if got := fmt.Sprint(len(a.Frames()), names(a, a.Sheet("run"))); got != "4 [run1.png run2.png run10.png]" {
			t.Errorf("%s: %s", file, got)
		}
		a.NewSprite(g.App.NewLayer(), "run1.png").Move(geom.V(1, 1))
		wantPicture(t, g, file, image.Rect(0, 0, 2, 2), from(1, 4, 5))
	}
	a, err := atlas.Load(start(t, files(t, "")).App.Scene, "hash.json", "aseprite.json")
	if err != nil || names(a, a.Tag("still").Frames)[0] != "hero 10.aseprite" {
		t.Errorf("the tags of a second file count from its own frames: %v", err)
	}
}

func TestPivotsStayPutThroughAnAnimation(t *testing.T) {
	g, a := load(t, "pack-0.json")
	sprite := g.App.NewLayer().NewSprite(nil)
	sprite.SetPos(geom.V(20, 20))
	a.Play(sprite, "run")
	g.Advance(50 * ms)
	wantPicture(t, g, "first", image.Rect(19, 19, 21, 21), from(1, 4, 5))
	g.Advance(100 * ms)
	wantPicture(t, g, "second", image.Rect(16, 14, 21, 17), from(0, 10, 1))
	g.Advance(100 * ms)
	wantPicture(t, g, "third", image.Rect(17, 18, 23, 22), from(0, 2, 3))
}

func TestAsepriteTags(t *testing.T) {
	_, a := load(t, "aseprite.json")
	var got []string
	for _, tag := range a.Tags() {
		order := ""
		for _, img := range tag.Frames {
			order += fmt.Sprint(slices.Index(a.Sheet(""), img))
		}
		got = append(got, fmt.Sprintln(tag.Name, order, tag.Animation.Duration(), tag.Once))
		if tag.Origin != geom.V(0.5, 1) {
			t.Errorf("%s: origin %v, want the slice's pivot", tag.Name, tag.Origin)
		}
	}
	want := []string{
		"walk 0123 1s false\n", "back 321 900ms false\n", "sway 012321 1.5s false\n", "nod 2101 800ms false\n",
		"still 2 300ms false\n", "hit 0101 600ms true\n", "wave 1232123 2.1s true\n",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%v\nwant\n%v", got, want)
	}
}

func TestTagWithARepeatCountComesToRest(t *testing.T) {
	g, a := load(t, "aseprite.json")
	sprite := g.App.NewLayer().NewSprite(nil)
	sprite.SetPos(geom.V(2, 4))
	a.Play(sprite, "hit")
	g.Advance(150 * ms)
	a.Play(sprite, "hit")
	wantPicture(t, g, "asked again", image.Rect(0, 0, 4, 4), from(0, 4, 0))
	g.Advance(time.Second)
	g.AssertAsleep()
}

func TestAsepriteWithoutTagsAndWithInnerPadding(t *testing.T) {
	g, a := load(t, "untagged.json")
	if d := a.Tag("").Animation.Duration(); d != 100*ms {
		t.Errorf("all frames take %v", d)
	}
	a.NewSprite(g.App.NewLayer(), "blob 0.ase").SetPos(geom.V(2, 2))
	wantPicture(t, g, "padded", image.Rect(0, 0, 4, 4), from(0, 2, 2))
}

func TestUnknownNameSuggestsOthers(t *testing.T) {
	_, a := load(t, "hash.json")
	defer func() {
		want := `drowse: ./art é/hash.json has no frame "run2"; the nearest are "run2.png", "run10.png", "turned é.png"`
		if got := recover(); got != want {
			t.Errorf("got %v", got)
		}
	}()
	a.Frame("run2")
}
