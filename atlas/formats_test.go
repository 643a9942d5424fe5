package atlas_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/atlas"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
)

// loadText loads a file that is beside the test pages.
func loadText(t *testing.T, name, text string) (*drowsetest.Game, *atlas.Atlas) {
	t.Helper()
	assets := files(t, "")
	assets[name] = &fstest.MapFile{Data: []byte(text)}
	g := start(t, assets)
	a, err := atlas.Load(g.App.Scene, name)
	if err != nil {
		t.Fatal(err)
	}
	return g, a
}

// wantImage checks an image that is shown from the canvas's corner.
func wantImage(t *testing.T, g *drowsetest.Game, what string, img *drowse.Image, box image.Rectangle, source func(x, y int) color.RGBA) {
	t.Helper()
	sprite := g.App.NewLayer().NewSprite(img)
	sprite.SetOrigin(geom.Vec{})
	wantPicture(t, g, what, box, source)
	sprite.Remove()
}

func TestAnimatesXMLInUTF16WithOnePivotAnAnimation(t *testing.T) {
	saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(files(t, "")["starling.xml"].Data)
	_, a := loadText(t, "animate.xml", string(saved))
	if first, second := a.Frame("R&D > 0000").Origin, a.Frame("R&D > 0001").Origin; first != geom.V(0.25, 0.875) || second != geom.V(0.125, 0.5) || len(a.Frames()) != 5 {
		t.Errorf("%d frames, with the origins %v and %v", len(a.Frames()), first, second)
	}
}

func TestLibGDX(t *testing.T) {
	for _, file := range []string{"old.atlas", "new.atlas"} {
		g, a := load(t, file)
		if got := fmt.Sprint(names(a, a.Tag("run").Frames), names(a, a.Sheet("run")), a.Frame("run").Name, a.Frame("run").Image.Size()); got != "[run_2 run_10] [run_2 run_10]run_2{10 8}" {
			t.Errorf("%s: %s", file, got)
		}
		wantImage(t, g, file, a.Frame("run_10").Image, image.Rect(0, 0, 6, 4), from(0, 2, 3))
		wantImage(t, g, file+", trimmed", a.Frame("run_2").Image, image.Rect(1, 1, 6, 4), from(1, 10, 1))
		// A quarter turn counterclockwise takes the top left corner to the bottom left.
		wantImage(t, g, file+", rotated", a.Frame("turned é").Image, image.Rect(2, 1, 9, 5), func(x, y int) color.RGBA { return colorAt(0, 28+y, 16-x) })
	}
	g, a := loadText(t, "spine.atlas", "page.png\nhalf\nbounds:1,2,3,2\nrotate:180\nback\nbounds:28,10,7,4\nrotate:270\n")
	wantImage(t, g, "180", a.Frame("half").Image, image.Rect(0, 0, 3, 2), func(x, y int) color.RGBA { return colorAt(0, 3-x, 3-y) })
	wantImage(t, g, "270", a.Frame("back").Image, image.Rect(0, 0, 7, 4), rotated)
}

func TestPremultipliedPage(t *testing.T) {
	var page bytes.Buffer
	if err := png.Encode(&page, &image.NRGBA{Pix: []byte{128, 64, 0, 128}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}); err != nil {
		t.Fatal(err)
	}
	g := start(t, fstest.MapFS{"a.png": {Data: page.Bytes()}, "a.atlas": {Data: []byte("a.png\npma: true\ndot\nbounds: 0, 0, 1, 1")}})
	a, err := atlas.Load(g.App.Scene, "a.atlas")
	if err != nil {
		t.Fatal(err)
	}
	wantImage(t, g, "on black", a.Frame("dot").Image, image.Rect(0, 0, 1, 1), func(int, int) color.RGBA { return color.RGBA{128, 64, 0, 255} })
}

func TestImageThatIsEmbeddedOrUnnamed(t *testing.T) {
	const frames = `{"frames":{"a":{"frame":{"x":1,"y":2,"w":3,"h":4}}}`
	embedded := "data:image/png;base64," + base64.StdEncoding.EncodeToString(files(t, "")["page.png"].Data)
	for _, text := range []string{frames + `,"meta":{"image":"` + embedded + `"}}`, frames + `,"meta":{"app":"ShoeBox"}}`, frames + "}"} {
		g, a := loadText(t, "page.json", text)
		wantImage(t, g, text, a.Frame("a").Image, image.Rect(0, 0, 3, 4), from(0, 1, 2))
	}
}

func TestRenamedImages(t *testing.T) {
	assets := files(t, "art/")
	assets["one.png"], assets["two.png"] = assets["art/page.png"], assets["art/second page.png"]
	delete(assets, "art/page.png")
	delete(assets, "art/second page.png")
	g := start(t, assets)
	for _, file := range []string{"pack-0.json", "textures.json"} {
		a, err := atlas.LoadWithImages(g.App.Scene, "art/"+file, "one.png", "two.png")
		if err != nil {
			t.Fatal(err)
		}
		wantImage(t, g, file, a.Frame("run1.png").Image, image.Rect(0, 0, 2, 2), from(1, 4, 5))
	}
	for want, images := range map[string][]string{
		"art/new.atlas: it needs one image for each page; pages: 2, images given: 1": {"one.png"},
		"art/new.atlas:12: its image: open gone.png: file does not exist":            {"one.png", "gone.png"},
	} {
		if _, err := atlas.LoadWithImages(g.App.Scene, "art/new.atlas", images...); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// asepriteSheet lays frames of 4x4 side by side, each 10 ms longer than the last.
func asepriteSheet(meta string, names ...string) string {
	for i, name := range names {
		names[i] = fmt.Sprintf(`{"filename":"%s.aseprite","frame":{"x":%d,"y":0,"w":4,"h":4},"duration":%d}`, name, 4*i, 10+10*i)
	}
	return `{"frames":[` + strings.Join(names, ",") + `],"meta":{"image":"page.png"` + meta + "}}"
}

func TestIgnoredEmptyFramesPlayAsBlanks(t *testing.T) {
	const meta = `,"frameTags":[{"name":"blink","from":0,"to":2},{"name":"run","from":3,"to":4,"direction":"reverse"}],
		"slices":[{"keys":[{"frame":3,"bounds":{"x":0,"y":0},"pivot":{"x":1,"y":4}}]}]`
	g, a := loadText(t, "a.json", asepriteSheet(meta, "hero 0", "hero 2", "hero 3", "hero 4", "hero 5"))
	if run := a.Tag("run"); fmt.Sprint(names(a, run.Frames), run.Origin) != "[hero 4.aseprite hero 3.aseprite] {0.25 1}" {
		t.Errorf("run has %v at %v", names(a, run.Frames), run.Origin)
	}
	blink := a.Tag("blink")
	if blink.Animation.Duration() != 40*ms || blink.Frames[1].Size() != geom.V(4, 4) {
		t.Errorf("blink takes %v, and its blank is %v", blink.Animation.Duration(), blink.Frames[1].Size())
	}
	wantImage(t, g, "the blank", blink.Frames[1], image.Rectangle{}, nil)
	wantImage(t, g, "after it", blink.Frames[2], image.Rect(0, 0, 4, 4), from(0, 4, 0))
	_, a = loadText(t, "a.json", asepriteSheet("", "hero 0", "hero 3"))
	if len(a.Tag("").Frames) != 4 {
		t.Errorf("without tags it plays %d frames", len(a.Tag("").Frames))
	}
}

func TestTagsOfSeveralSpritesAndLayers(t *testing.T) {
	const meta = `,"frameTags":[{"name":"walk","from":0,"to":1},{"name":"walk","from":0,"to":0},{"name":"melt","from":1,"to":1}]`
	_, a := loadText(t, "a.json", asepriteSheet(meta, "hero (body) 0", "hero (body) 1", "hero (hat) 0", "hero (hat) 1", "slime (body) 0", "slime (body) 1"))
	for tag, want := range map[string]string{
		"walk": "hero (body) 0", "hero (hat) #walk": "hero (hat) 0", "slime (body) #walk": "slime (body) 0", "melt": "slime (body) 1",
	} {
		if got := names(a, a.Tag(tag).Frames)[0]; got != want+".aseprite" {
			t.Errorf("%s begins with %s", tag, got)
		}
	}
}
