// Materials colors sprites and a label with shaders that are Go functions, and flashes one with a fill.
// Click a dormouse to play its tween.
package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/shader"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tween"
)

var config = drowse.Config{Title: "Materials", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

//drowse:shader
func outline(in shader.Pixel, color drowse.Color) shader.Color {
	near := max(in.Neighbor(-2, 0).A, in.Neighbor(2, 0).A, in.Neighbor(0, -2).A, in.Neighbor(0, 2).A)
	near = max(near, in.Neighbor(-2, -2).A, in.Neighbor(2, -2).A, in.Neighbor(-2, 2).A, in.Neighbor(2, 2).A)
	return in.Color().Over(shader.ColorOf(color).Scale(near))
}

//drowse:shader
func burn(in shader.Pixel, amount float32) shader.Color {
	block := in.Pos.Scale(0.5).Floor()
	left := (shader.Noise(block.Scale(0.35))+2*in.UV.Y)/3 - amount
	ember := shader.RGB(1, 0.25+left*7, 0.2).Scale(in.Color().A)
	return ember.Lerp(in.Color(), shader.Step(0.1, left)).Scale(shader.Step(0, left))
}

//drowse:shader
func ghost(in shader.Pixel, phase float32) shader.Color {
	c := in.At(shader.V2(2*shader.Sin(in.Pos.Y/4+phase), 0))
	return shader.RGB(0.3+c.Luminance()/2, 0.6+c.Luminance()/2, 1).Scale(c.A * (1.1 - 0.8*in.UV.Y))
}

//drowse:shader
func rainbow(in shader.Pixel, phase float32) shader.Color {
	angle, c := (in.Pos.X+in.Pos.Y)/18+phase, in.Color()
	hue := shader.V3(shader.Cos(angle), shader.Cos(angle+2), shader.Cos(angle+4)).Scale(0.3).Add(shader.V3(0.85, 0.75, 0.85))
	return shader.Premultiply(hue.Scale(shader.Sqrt(c.Luminance()/max(c.A, 0.01))), c.A).Clamp()
}

// aura shows that a shape can be a canvas for any pattern.
//
//drowse:shader
func aura(in shader.Pixel, _ struct{}) shader.Color {
	p := in.UV.Sub(shader.V2(0.5, 0.5))
	rays := shader.Smoothstep(-0.3, 0.3, shader.Sin(p.Angle()*12))
	return in.Color().Scale((0.6 + 0.4*rays) * shader.Smoothstep(0.5, 0.05, p.Len()))
}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	img, err := app.LoadImage("mouse.png")
	if err != nil {
		return err
	}
	layer := app.NewLayer()
	label := func(s string, size float32, at geom.Vec) *text.Label {
		l := text.New(layer, s, text.Style{Size: size, Color: 0xfff4dc})
		l.SetOrigin(geom.V(0.5, 0.5))
		l.SetPos(at)
		return l
	}
	material.Set(label("Shaders are Go functions", 40, geom.V(320, 62)), rainbow, 0)

	// Each effect sets a material up, and returns what a click plays.
	for i, effect := range []struct {
		name  string
		start func(drowse.Sprite) tween.Step
	}{
		{"hit flash", func(s drowse.Sprite) tween.Step { return material.Flash(s, drowse.White, time.Second/2) }},
		{"outline", func(s drowse.Sprite) tween.Step {
			material.Set(s, outline, 0x7fdca4)
			material.SetMargin(s, 2)
			return material.Tween(s, outline, 0xff7f73, time.Second/3).Yoyo()
		}},
		{"burn", func(s drowse.Sprite) tween.Step {
			material.Set(s, burn, 0.45)
			return material.Tween(s, burn, 1, time.Second).Yoyo()
		}},
		{"ghost", func(s drowse.Sprite) tween.Step {
			material.Set(s, ghost, 0)
			return material.Tween(s, ghost, 9, time.Second).Yoyo()
		}},
		{"rainbow", func(s drowse.Sprite) tween.Step {
			material.Set(s, rainbow, 0)
			return material.Tween(s, rainbow, 9, time.Second).Yoyo()
		}},
	} {
		at := geom.V(76+122*i, 195)
		disc := shape.New(layer, shape.Circle(84).Fill(0x5a5490))
		disc.SetPos(at)
		material.Set(disc, aura, struct{}{})
		mouse := layer.NewSprite(img.Sheet(48, 48)[0])
		mouse.SetPos(at)
		mouse.SetScale(geom.V(2, 2))
		label(effect.name, 18, at.Add(geom.V(0, 95)))
		var playing *tween.Tween
		step := effect.start(mouse)
		mouse.OnClick(func() {
			if !playing.Active() {
				playing = tween.Start(app.Scene, step)
			}
		})
	}
	return nil
}
