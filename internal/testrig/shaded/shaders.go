// Package shaded has shaders and scenes for the tests of materials and lights, natively and in a browser.
package shaded

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/shader"
)

// Each shader shows some of a material's inputs. None has a step, so two renderers agree on every pixel.

// Gradient shows UV in red and green, and a parameter in blue, over all of the image.
//
//drowse:shader
func Gradient(in shader.Pixel, blue float32) shader.Color {
	return shader.RGB(in.UV.X, in.UV.Y, blue)
}

// Waves shows Pos in red and green, and Scale in blue.
//
//drowse:shader
func Waves(in shader.Pixel, _ struct{}) shader.Color {
	return shader.RGB(0.5+shader.Sin(in.Pos.X/16)/2, 0.5+shader.Sin(in.Pos.Y/16)/2, in.Scale/8).Scale(in.Color().A)
}

// Ring is the parameters of Outline.
type Ring struct {
	Color drowse.Color
	Width int
}

// Outline draws a color behind the image, as far as its pixels' neighbors.
//
//drowse:shader
func Outline(in shader.Pixel, p Ring) shader.Color {
	across := max(in.Neighbor(-p.Width, 0).A, in.Neighbor(p.Width, 0).A)
	down := max(in.Neighbor(0, -p.Width).A, in.Neighbor(0, p.Width).A)
	return in.Color().Over(shader.ColorOf(p.Color).Scale(max(across, down)))
}

// Shift shows the image from an offset.
//
//drowse:shader
func Shift(in shader.Pixel, offset shader.Vec2) shader.Color { return in.At(offset) }

// Pulse shows the time.
//
//drowse:shader
func Pulse(in shader.Pixel, speed float32) shader.Color {
	return in.Color().Scale(0.5 + shader.Cos(in.Time()*speed)/2)
}

// Overlay is the parameters of Stamp. They take more than one texel.
type Overlay struct {
	Tint  shader.Color
	Image shader.Image
}

// Stamp shows another image, stretched over the sprite's.
//
//drowse:shader
func Stamp(in shader.Pixel, p Overlay) shader.Color {
	return in.Sample(p.Image, in.UV).Mul(p.Tint).Over(in.Color())
}
