//go:build !js

package crossbrowser

import (
	"fmt"
	"image"
	"image/color"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/host/web/testdata/pictures"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/testrig/law"
	"github.com/drowse-engine/drowse/internal/testrig/textures"
)

// serveLab serves the game that the tests of package web steer.
func serveLab(t testing.TB, scripts ...string) string {
	mux := http.NewServeMux()
	mux.Handle("/", build(t, "../../engine/host/web/testdata/lab"))
	mux.Handle("/samples/", http.StripPrefix("/samples", http.FileServer(http.Dir("../../engine/format/imagefile/testdata"))))
	for name := range pictures.Assets() {
		mux.Handle("/"+name, http.FileServerFS(pictures.Assets()))
	}
	return serve(t, mux, scripts...)
}

// slantedEdges is how many pixels may differ in a scene with rotated sprites, whose corners rasterizers round differently.
const slantedEdges = width * height / 100

// asInChromium fails the test unless the picture that a tab shows is Chromium's in the other browsers
// too, but for some pixels. A failed one is saved under testdata.
func asInChromium(t *testing.T, mayDiffer int, show func(t *testing.T, p tab) *image.RGBA) {
	browsertest.SkipIfShort(t)
	const tolerance = 4 // rasterizers round in their own ways, and some blend modes enlarge that
	var want *image.RGBA
	if !t.Run(chromium.name, func(t *testing.T) { want = show(t, chromium.open(t)) }) {
		return
	}
	if colors := countColors(want); colors < 3 {
		t.Fatalf("the picture has only %d colors", colors)
	}
	in(t, others, func(t *testing.T, p tab) {
		got := show(t, p)
		if d := picture.Compare(got, want, tolerance); d.Off > mayDiffer {
			t.Errorf("it differs from Chromium: %v", d)
			check(t, picture.Save("testdata/"+t.Name()+".got.png", got))
			check(t, picture.Save("testdata/"+t.Name()+".Chromium.got.png", want))
		}
	})
}

func countColors(img *image.RGBA) int {
	seen := map[color.RGBA]bool{}
	for i := range len(img.Pix) / 4 {
		seen[color.RGBA{img.Pix[4*i], img.Pix[4*i+1], img.Pix[4*i+2], 255}] = true
	}
	return len(seen)
}

func atRest(p tab) *image.RGBA {
	p.AssertAsleep()
	return p.Screenshot()
}

func TestBlendModes(t *testing.T) {
	asInChromium(t, 0, func(t *testing.T, p tab) *image.RGBA {
		play(p, serveLab(t)+"?picture=blends")
		return atRest(p)
	})
}

func TestCachesTexturesScrollingAndALostContext(t *testing.T) {
	asInChromium(t, 0, func(t *testing.T, p tab) *image.RGBA {
		play(p, serveLab(t)+"?picture=rich")
		do(p, `await game.ask("walk"); await game.ask("scroll")`)
		before := atRest(p)
		do(p, `const canvas = document.querySelector("canvas"), loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
			canvas.addEventListener("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
			await new Promise((restored) => { canvas.addEventListener("webglcontextrestored", restored); loser.loseContext() })`)
		if d := picture.Compare(atRest(p), before, 0); d.Off > 0 {
			t.Errorf("after a lost context: %v", d)
		}
		return before
	})
}

// countSources adds up the pixels of the pictures that are given to WebGL, since a browser may convert all of each.
const countSources = `{
	window.sourcePixels = 0;
	const { texSubImage3D } = WebGL2RenderingContext.prototype;
	WebGL2RenderingContext.prototype.texSubImage3D = function (...args) {
		sourcePixels += args[10].width * args[10].height;
		texSubImage3D.apply(this, args);
	};
}`

func TestATileUploadsWithoutItsSheet(t *testing.T) {
	asInChromium(t, 0, func(t *testing.T, p tab) *image.RGBA {
		play(p, serveLab(t, countSources)+"?picture=sheet")
		expect(t, p, "sourcePixels", fmt.Sprint(200*16*16+200*15*16+64*64))
		return atRest(p)
	})
}

// seedWithoutText returns the first seed whose scene can be compared exactly. A new kind of change alters every script.
func seedWithoutText(name string, steps int) (seed uint64) {
	theme := law.Themes[slices.IndexFunc(law.Themes, func(theme law.Theme) bool { return theme.Name == name })]
	for slices.ContainsFunc(theme.Script(seed, steps), law.Step.HasText) {
		seed++
	}
	return seed
}

// The damage law's random scenes have every kind of node, and are patched from frame to frame.
func TestRandomScenes(t *testing.T) {
	const steps = 24
	for _, c := range []struct {
		theme, upright string
		seed           uint64
		mayDiffer      int
	}{
		{"textures", "1", seedWithoutText("textures", steps), 0},
		{"anything", "", 1, slantedEdges},
	} {
		t.Run(c.theme, func(t *testing.T) {
			asInChromium(t, c.mayDiffer, func(t *testing.T, p tab) *image.RGBA {
				play(p, fmt.Sprintf("%s?theme=%s&seed=%d&upright=%s", serve(t, build(t, "../law/play")), c.theme, c.seed, c.upright))
				first := p.Screenshot()
				do(p, fmt.Sprintf(`window.ask = (name, data) => new Promise((done) => { game.on("done", done); game.send(name, String(data)) });
					for (let i = 0; i < %d; i++) await ask("step", i)`, steps))
				p.WaitQuiet()
				patched := p.Screenshot()
				if picture.Compare(patched, first, 0).Off == 0 {
					t.Error("the changes patched nothing")
				}
				p.WaitFrames(1, func() { do(p, `await ask("redraw")`) })
				if d := picture.Compare(patched, p.Screenshot(), 0); d.Off > 0 {
					t.Errorf("it differs from a full redraw: %v", d)
				}
				return patched
			})
		})
	}
}

func TestImagesHaveTheSameColorsWholeOrInParts(t *testing.T) {
	names := strings.Fields(`rgba.png rgba-16.png gamma.png icc.png cicp.png animated.png 444.jpg icc.jpg exif-6.jpg
		exif-5.jpg lossless.webp icc.webp exif-6.webp plain.gif small-frame.gif 24.bmp v5-alpha.bmp`)
	cell := func(img *image.RGBA, i, down int) *image.RGBA {
		return img.SubImage(image.Rect(0, 0, 32, 32).Add(image.Pt(i%10*32, i/10*64+down))).(*image.RGBA)
	}
	var want *image.RGBA
	in(t, everyBrowser, func(t *testing.T, p tab) {
		play(p, serveLab(t)+"?picture=files&files=samples/"+strings.Join(names, ",samples/"))
		got := atRest(p)
		if want == nil {
			want = got
		}
		for i, name := range names {
			if d := picture.Compare(cell(got, i, 32), cell(got, i, 0), 1); d.Off > 0 {
				t.Errorf("%s, in parts: %v", name, d)
			}
			if d := picture.Compare(cell(got, i, 0), cell(want, i, 0), 4); d.Off > 0 {
				t.Errorf("%s, against Chromium: %v", name, d)
			}
		}
	})
}

func TestShadersAndEffects(t *testing.T) {
	for _, scene := range []string{"crowded", "lights", "filters", "cameras", "masks"} {
		t.Run(scene, func(t *testing.T) {
			asInChromium(t, width*height/1000, func(t *testing.T, p tab) *image.RGBA { // a pixel may lie on a shader's step
				play(p, serve(t, build(t, "../shaded/play"))+"?scene="+scene)
				return atRest(p)
			})
		})
	}
}

func TestMipmapsStampsAndFields(t *testing.T) {
	assets := t.TempDir()
	check(t, textures.WriteRingFont(assets))
	for _, scene := range []string{"mipmaps", "rotated tiles", "stamps", "loaded fields"} {
		t.Run(scene, func(t *testing.T) {
			asInChromium(t, slantedEdges/10, func(t *testing.T, p tab) *image.RGBA {
				play(p, serve(t, build(t, "../textures/play", assets)))
				do(p, `const ask = (name, data) => new Promise((done) => { game.on("done", done); game.send(name, data) });
					await ask("scene", "`+scene+`"); await ask("step", ""); await ask("step", "")`)
				return atRest(p)
			})
		})
	}
}
