package shader_test

import (
	"fmt"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/shader"
)

//go:generate go run github.com/drowse-engine/drowse/cmd/shadergen

// Lamp is one of the parameters of Lit.
type Lamp struct {
	Pos    shader.Vec2
	Radius float32
	Color  drowse.Color
}

// LitParams has an array with a count, in place of a slice.
type LitParams struct {
	Lamps [64]Lamp
	Count int
}

// Lit shows a picture in the light of some lamps.
//
//drowse:shader
func Lit(in shader.Pixel, p LitParams) shader.Color {
	light := shader.RGB(0.1, 0.1, 0.2)
	for i := range p.Count {
		light = light.Add(p.Lamps[i].lightAt(in.Pos))
	}
	light.A = 1
	return in.Color().Mul(light).Clamp()
}

func (l Lamp) lightAt(pos shader.Vec2) shader.Color {
	return shader.ColorOf(l.Color).Scale(shader.Smoothstep(l.Radius, 0, pos.Dist(l.Pos)))
}

// A shader's helpers are ordinary functions, which a test can call.
func Example() {
	lamp := Lamp{Pos: shader.V2(100, 100), Radius: 50, Color: 0xff0000}
	fmt.Println(lamp.lightAt(shader.V2(100, 125)))
	// Output: {0.5 0 0 0.5}
}
