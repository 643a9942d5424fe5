package shader_test

import (
	"math"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/shader"
)

func TestMathHasAResultWhereGLSLHasNone(t *testing.T) {
	for i, c := range [][2]float32{
		{shader.Pow(-2, 3), -8}, {shader.Pow(-2, 2), 4}, {shader.Pow(-4, 0.5), 2}, {shader.Pow(0, 0), 1}, {shader.Pow(0, -1), 0},
		{shader.Mod(-1, 3), 2}, {shader.Mod(1, -3), -2}, {shader.Mod(6, 3), 0}, {shader.Mod(1, 0), 0}, {shader.Mod(-1e-9, 1), 0},
		{shader.Smoothstep(4, 0, 1), 0.84375}, {shader.Smoothstep(1, 1, 1), 1}, {shader.Smoothstep(1, 1, 0), 0},
		{shader.Sqrt(-1), 0}, {shader.Log(0), -69.07755}, {shader.Asin(2), math.Pi / 2}, {shader.Acos(-2), math.Pi},
		{shader.Atan2(0, 0), 0}, {shader.Atan2(-1, 0), -math.Pi / 2}, {shader.Atan2(1, -1), math.Pi * 3 / 4},
		{shader.Sin(100), -0.50637}, {shader.Cos(-7), 0.7539}, {shader.Tan(1), 1.55741}, {shader.Round(-0.5), 0}, {shader.Fract(-0.25), 0.75},
		{shader.Color{}.Straight().X, 0}, {shader.Vec3{}.Unit().X, 0},
	} {
		if !(shader.Abs(c[0]-c[1]) < 1e-4) {
			t.Errorf("case %d is %v, want %v", i, c[0], c[1])
		}
	}
}

func TestColorOfMatchesTheRenderers(t *testing.T) {
	for _, c := range []drowse.Color{drowse.Black, drowse.White, drowse.Transparent, 0x40ff8020} {
		if got, want := shader.ColorOf(c), frame.Color(c).Premultiplied(); [4]float32{got.R, got.G, got.B, got.A} != want {
			t.Errorf("%#x is %v, want %v", c, got, want)
		}
	}
}

// Translations that libraries have shipped hold a copy of these functions.
func TestNoiseNeverChanges(t *testing.T) {
	got := shader.V3(shader.Hash(3, -4), shader.Noise(shader.V2(1.25, -7.5)), shader.FractalNoise(shader.V2(0.3, 2), 4))
	if want := shader.V3(0.49130756, 0.53032327, 0.36174098); got.Sub(want).Len() > 1e-5 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestHashIsEvenAndHasNoPattern(t *testing.T) {
	for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		var pairs [4][4]int
		for x := -64; x < 64; x++ {
			for y := -64; y < 64; y++ {
				pairs[int(shader.Hash(x, y)*4)][int(shader.Hash(x+step[0], y+step[1])*4)]++
			}
		}
		for i := range 16 {
			if n := pairs[i/4][i%4]; n < 900 || n > 1150 {
				t.Fatalf("neighbors at %v fall into %v, want about 1024 each", step, pairs)
			}
		}
	}
}

func TestAPixelThatATestMakesIsWhite(t *testing.T) {
	params := LitParams{Count: 1}
	params.Lamps[0] = Lamp{Radius: 10, Color: 0xff0000}
	if got, want := Lit(shader.Pixel{}, params), shader.RGB(1, 0.1, 0.2); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
