package effect_test

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/effect"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/shader"
)

//go:generate go run github.com/drowse-engine/drowse/cmd/shadergen

type item struct {
	small int8
	dir   shader.Vec3
	on    bool
	end   struct{}
}

type everything struct {
	on     bool
	count  int
	wide   uint16
	image  shader.Image
	short  int16
	items  [2]item
	tint   drowse.Color
	mode   uint8
	at     shader.Vec2
	signed int32
	bits   uint32
}

//drowse:shader
func echo(_ shader.Pixel, p everything) shader.Color {
	return shader.Color{R: float32(p.count), G: p.items[1].dir.Z, B: float32(p.items[1].small), A: p.at.Y}
}

//drowse:shader
func bare(in shader.Pixel, _ struct{}) shader.Color { return in.Color() }

func sample() everything {
	img := ext.NewSharedImage("dot", image.NewRGBA(image.Rect(0, 0, 1, 1)), false)
	return everything{
		true, -5, 65000, shader.ImageOf(img), -300, [2]item{1: {-100, shader.V3(1, 2, 3), true, struct{}{}}},
		0xff0000, 200, shader.V2(4, 5), math.MinInt32, math.MaxUint32,
	}
}

func TestParametersSurviveEncoding(t *testing.T) {
	var s effect.Shading
	want := sample()
	effect.Encode(&s, echo, want)
	if got, ok := effect.Decode(&s, echo); !ok || got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	bound := s.Shader().Bind()
	bound.Load(s.Words())
	if got := bound.Run(&frame.Fragment{}); got != [4]float32{-5, 3, -100, 5} {
		t.Errorf("the shader got %v", got)
	}
	if _, ok := effect.Decode(&s, bare); ok {
		t.Error("another shader's parameters were decoded")
	}
	if n := testing.AllocsPerRun(10, func() { effect.Encode(&s, echo, want) }); n > 0 {
		t.Errorf("encoding allocates %v times", n)
	}
	effect.Encode(&s, bare, struct{}{})
	if len(s.Words()) > 0 || s.Shader().Name != "effect_test.bare" {
		t.Errorf("%s has the words %v", s.Shader().Name, s.Words())
	}
}

func TestLerpMixesEachKindOfWord(t *testing.T) {
	var from, to, mix effect.Shading
	start, end := everything{tint: 0x0000ff}, sample()
	effect.Encode(&from, echo, start)
	effect.Encode(&to, echo, end)
	half := everything{
		count: -3, wide: 32500, short: -150, items: [2]item{1: {small: -50, dir: shader.V3(0.5, 1, 1.5)}},
		tint: 0x800080, mode: 100, at: shader.V2(2, 2.5), signed: math.MinInt32 / 2, bits: 1 << 31,
	}
	past := end
	past.items[1].dir, past.at = shader.V3(2, 4, 6), shader.V2(8, 10)
	for at, want := range map[float32]everything{0: start, 0.5: half, 1: end, 2: past} {
		effect.Lerp(&mix, &from, &to, at)
		if got, _ := effect.Decode(&mix, echo); got != want {
			t.Errorf("at %v: got %v, want %v", at, got, want)
		}
	}
}

func unmarked(in shader.Pixel, _ int) shader.Color  { return in.Color() }
func outgrown(in shader.Pixel, _ int) shader.Color  { return in.Color() }
func tomorrows(in shader.Pixel, _ int) shader.Color { return in.Color() }

func TestAShaderWithoutAUsableTranslationPanics(t *testing.T) {
	shader.Register(outgrown, shader.Translation{Version: 1, Name: "outgrown", Params: "{fff_}"})
	shader.Register(tomorrows, shader.Translation{Version: 2, Name: "tomorrows", Params: "("})
	for want, fn := range map[string]func(shader.Pixel, int) shader.Color{
		"effect_test.unmarked has no translation": unmarked, "outgrown has other parameters": outgrown,
		"tomorrows was translated by a later version": tomorrows, "the shader is nil": nil,
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			effect.Encode(&effect.Shading{}, fn, 0)
		}()
	}
}
