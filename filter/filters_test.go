//go:build !js

package filter_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shader"
)

//go:generate go run github.com/drowse-engine/drowse/cmd/shadergen

type pixel struct {
	x, y int
	want drowse.Color
}

func TestEachFilterGivesItsColors(t *testing.T) {
	for name, c := range map[string]struct {
		filter filter.Filter
		pixels []pixel
	}{
		"outline":        {filter.Outline{Color: green, Width: 3}, []pixel{{50, 50, red}, {37, 50, green}, {36, 50, 0}, {62, 50, green}, {50, 63, 0}, {38, 38, green}, {37, 37, 0}}},
		"shadow":         {filter.DropShadow{Color: blue, Offset: geom.V(5, -7)}, []pixel{{59, 40, red}, {64, 33, blue}, {65, 33, 0}, {64, 32, 0}, {44, 35, 0}, {62, 53, 0}}},
		"glow":           {filter.Glow{Color: green, Radius: 3, Boost: 99}, []pixel{{40, 50, red}, {39, 50, green}, {36, 50, 0}}},
		"pixelate":       {filter.Pixelate{Size: 18}, []pixel{{36, 36, red}, {35, 50, 0}, {53, 53, red}, {54, 50, 0}}},
		"gray":           {filter.Saturation(0), []pixel{{50, 50, 0x363636}, {10, 10, 0}}},
		"inverted":       {filter.Contrast(-1), []pixel{{50, 50, 0x00ffff}, {39, 50, 0}}},
		"hue":            {filter.Hue(2 * math.Pi / 3), []pixel{{50, 50, green}}},
		"two matrices":   {filter.Brightness(0.5).Then(filter.Contrast(-1)), []pixel{{50, 50, 0x80ffff}}},
		"veil":           {filter.Veil(blue, 0.25), []pixel{{50, 50, 0xbf0040}, {39, 50, 0}}},
		"sepia":          {filter.Sepia(1), []pixel{{50, 50, 0x44392a}}},
		"all dissolved":  {filter.Dissolve{Amount: 1, Edge: 0.2, EdgeColor: green}, []pixel{{40, 40, 0}, {50, 50, 0}, {59, 59, 0}}},
		"dark for bloom": {filter.Bloom{Radius: 8, Threshold: 1}, []pixel{{50, 50, red}, {39, 50, 0}}},
		"no blur":        {filter.Blur{Radius: float32(math.NaN())}, []pixel{{40, 50, red}, {39, 50, 0}}},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t)
			box(g.group, red, 40, 40, 20, 20)
			filter.Of(g.group).Set(c.filter)
			for _, p := range c.pixels {
				g.expect(name, p.x, p.y, p.want)
			}
		})
	}
}

func TestABlurIsCloseToAGaussian(t *testing.T) {
	for _, radius := range []float64{3, 7, 16, 45} {
		g := startSized(t, geom.V(200, 8))
		box(g.group, drowse.White, 101, -100, 200, 208)
		filter.Of(g.group).Set(filter.Blur{Radius: float32(radius)})
		for x := 40; x < 160; x++ {
			want := 255 * (1 + math.Erf((float64(x)-100.5)/(radius/3*math.Sqrt2))) / 2
			if got := float64(g.at(x, 4) & 255); math.Abs(got-want) > 9 {
				t.Errorf("with a radius of %v, column %d is %v, want %.0f", radius, x, got, want)
			}
		}
	}
}

func TestOnlyWhatIsBrightBlooms(t *testing.T) {
	g := start(t)
	box(g.layer, drowse.White, 10, 10, 20, 80)
	box(g.layer, 0x606060, 70, 10, 20, 80)
	filter.OfCamera(g.App.Camera()).Set(filter.Bloom{Radius: 12, Threshold: 0.5})
	if near, far := g.at(31, 50)&255, g.at(36, 50)&255; near < 80 || far == 0 || far > 30 {
		t.Errorf("beside white, the light is %d and then %d", near, far)
	}
	g.expect("beyond the radius", 46, 50, 0)
	g.expect("beside gray", 69, 50, 0)
	g.expect("on gray", 80, 50, 0x606060)
}

func TestPaletteSwap(t *testing.T) {
	g := start(t)
	box(g.group, red, 0, 0, 10, 10)
	box(g.group, 0xfa0000, 10, 0, 10, 10)
	box(g.group, red, 20, 0, 10, 10).SetAlpha(0.5)
	palette := filter.NewPalette(g.App.Scene, []drowse.Color{blue, red}, []drowse.Color{red, green}, []drowse.Color{red, blue})
	for row, want := range []drowse.Color{red, green, blue} {
		filter.Of(g.group).Set(filter.PaletteSwap{Palette: palette, Row: row})
		g.expect("in the palette", 5, 5, want)
		g.expect("not in it", 15, 5, 0xfa0000)
		g.expect("translucent", 25, 5, want&0x808080)
	}
	expectPanic(t, "as many colors", func() { filter.NewPalette(g.App.Scene, []drowse.Color{red}, nil) })
}

func TestDisplacementFollowsItsMapAndThatMapsChanges(t *testing.T) {
	g := start(t)
	box(g.group, red, 40, 40, 20, 20)
	pattern, err := g.App.NewTexture(4, 4)
	if err != nil {
		t.Fatal(err)
	}
	push := box(pattern.NewLayer(), drowse.White, 0, 0, 4, 4)
	for _, target := range []filter.Target{filter.Of(g.group), filter.OfCamera(g.App.Camera()), filter.OfScene(g.App.Scene)} {
		push.SetTint(0xff0000)
		target.Set(filter.Displacement{Distance: 10, Map: pattern.Image()})
		g.expect("right and up", 69, 30, red)
		g.expect("right and up", 49, 30, 0)
		push.SetTint(0x00ff00)
		g.expect("left and down", 30, 69, red)
		g.expect("left and down", 69, 30, 0)
		target.Set()
	}
}

func TestDissolveGoesAtAnEvenPace(t *testing.T) {
	g := start(t)
	box(g.group, red, 0, 0, 100, 100)
	for _, amount := range []float32{0.25, 0.5, 0.75} {
		filter.Of(g.group).Set(filter.Dissolve{Amount: amount, Size: 4})
		g.Step()
		var left float32
		for i, pix := 0, g.Picture().Pix; i < len(pix); i += 4 {
			left += float32(pix[i]) / 255 / 10_000
		}
		if shader.Abs(1-left-amount) > 0.08 {
			t.Errorf("at %v, %v is left", amount, left)
		}
	}
}

func TestScreenFilters(t *testing.T) {
	g := start(t)
	box(g.layer, 0x808080, -50, -50, 200, 200)
	camera := filter.OfCamera(g.App.Camera())
	camera.Set(filter.Vignette{Amount: 1, Clear: 0.5, Color: blue})
	g.App.Camera().SetPos(geom.V(60, 70))
	g.expect("the middle", 70, 70, 0x808080)
	g.expect("a corner", 0, 0, blue)
	g.expect("another", 99, 99, blue)
	camera.Set(filter.CRT{Bend: 8, Scanlines: 0.6, LineHeight: 4})
	g.expect("outside the glass", 1, 1, 0)
	if gap, line := g.at(50, 48), g.at(50, 50); gap&255 > 0x58 || line&255 < 0x80 {
		t.Errorf("a gap is %06x, and a line %06x", uint32(gap), uint32(line))
	}
}

func TestFiltersRunInOrder(t *testing.T) {
	g := start(t)
	box(g.group, red, 40, 40, 20, 20)
	outline, hue := filter.Outline{Color: red, Width: 2}, filter.Hue(2*math.Pi/3)
	filter.Of(g.group).Set(hue, outline)
	g.expect("outlined last", 39, 50, red)
	filter.Of(g.group).Set(outline, hue)
	g.expect("outlined first", 39, 50, green)
	filter.Of(g.layer).Set(outline)
	g.expect("then the layer's", 37, 50, red)
	filter.OfCamera(g.App.Camera()).Set(hue)
	g.expect("then the camera's", 50, 50, blue)
	filter.OfScene(g.App.Scene).Set(filter.Contrast(-1))
	g.expect("then the scene's", 50, 50, 0xffff00)
	g.expect("which has the background too", 5, 5, drowse.White)
}

func TestLengthsAreInTheTargetsUnits(t *testing.T) {
	g := start(t)
	box(g.group, red, 45, 45, 10, 10)
	g.App.Camera().SetZoom(2)
	shadow := filter.DropShadow{Color: blue, Offset: geom.V(4, 0)}
	filter.Of(g.group).Set(shadow)
	g.expect("a group's grows with the zoom", 67, 50, blue)
	g.expect("a group's grows with the zoom", 68, 50, 0)
	g.App.Camera().SetRotation(math.Pi)
	g.expect("and rotates", 32, 50, blue)

	g = start(t)
	box(g.layer, red, 45, 45, 10, 10)
	g.App.Camera().SetZoom(2)
	g.Resize(geom.V(100, 100), 2)
	filter.OfCamera(g.App.Camera()).Set(filter.Shader(shift, geom.V(-4, 0), 4))
	g.expect("a camera's counts screen units", 127, 100, red)
	g.expect("a camera's counts screen units", 128, 100, 0)
}

//drowse:shader
func shift(in shader.Pixel, by geom.Vec) shader.Color { return in.At(by) }

func TestReadsStopAtTheReach(t *testing.T) {
	g := start(t)
	box(g.group, red, 40, 40, 20, 20)
	filter.Of(g.group).Set(filter.Shader(shift, geom.V(-30, 0), 5))
	g.expect("within the reach", 64, 50, red)
	g.expect("beyond it", 65, 50, 0)
	filter.Of(g.group).Set(filter.Shader(shift, geom.V(-30, 0), filter.Anywhere))
	g.expect("anywhere", 89, 50, red)
	g.expect("anywhere", 69, 50, 0)
}

func TestAFlatGroupFadesAsAWhole(t *testing.T) {
	g := start(t)
	box(g.group, red, 0, 0, 20, 20)
	box(g.group, blue, 10, 0, 20, 20)
	g.group.SetAlpha(0.5)
	g.expect("at first", 15, 5, 0x400080)
	filter.Flatten(g.group, true)
	g.expect("flat", 15, 5, 0x000080)
	g.expect("flat", 5, 5, 0x800000)
	filter.Flatten(g.group, false)
	g.expect("again", 15, 5, 0x400080)
}

func TestAHugeFilterStaysWithinItsLimits(t *testing.T) {
	g := start(t)
	box(g.group, red, 49, 49, 2, 2)
	filter.Of(g.group).Set(filter.Glow{Color: blue, Radius: 1e9})
	g.App.Camera().SetZoom(20)
	g.expect("the sprite", 50, 50, red)
	if bytes := g.TextureBytes(); bytes > 48<<20 {
		t.Errorf("it takes %d bytes of textures", bytes)
	}
}

func TestMisuseIsExplained(t *testing.T) {
	g := start(t)
	sprite := box(g.group, red, 0, 0, 1, 1)
	many := make([]filter.Filter, 65)
	for i := range many {
		many[i] = filter.Sepia(1)
	}
	for want, misuse := range map[string]func(){
		"put this sprite or shape in one": func() { filter.Of(sprite) },
		"target of a filter is nil":       func() { filter.OfCamera(nil) },
		"a filter is nil":                 func() { filter.Of(g.group).Set(nil) },
		"at most 64 passes":               func() { filter.Of(g.group).Set(many...) },
		"cannot mask itself":              func() { filter.Of(g.group).SetMask(g.layer) },
		"in the same scene":               func() { filter.Of(g.group).SetMask(g.App.NewScene().NewLayer()) },
		"two different scenes":            func() { filter.Switch(g.App.Scene, g.App.Scene, filter.Fade{}, 1) },
	} {
		expectPanic(t, want, misuse)
	}
	g.expect("afterwards", 0, 0, red)
}

func TestWhatLiesOutsideTheViewportDoesNotShow(t *testing.T) {
	for _, f := range []filter.Filter{filter.Blur{Radius: 18}, filter.Pixelate{Size: 32}, filter.Displacement{Distance: 6}, filter.Bloom{Radius: 16}} {
		g := start(t)
		box(g.layer, drowse.White, -50, -50, 200, 200)
		box(g.layer, 0xe8a358, 0, 0, 100, 100)
		g.Step()
		want := g.Picture()
		for _, target := range []filter.Target{filter.OfCamera(g.App.Camera()), filter.OfScene(g.App.Scene)} {
			target.Set(f)
			g.expectPicture(fmt.Sprintf("%T", f), want, 1)
		}
	}
}
