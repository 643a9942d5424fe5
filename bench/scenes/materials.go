package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/shader"
)

//go:generate go run github.com/drowse-engine/drowse/cmd/shadergen

// mixedMaterial returns the shader of the crowd's sprite i, or nil, and a parameter from 0.25 to 0.75 of its own.
func mixedMaterial(i int) (func(shader.Pixel, float32) shader.Color, float32) {
	shaders := [...]func(shader.Pixel, float32) shader.Color{nil, gray, dissolve, stripes, rim}
	return shaders[i%len(shaders)], 0.25 + float32(i%101)/200
}

func mixSprite(sprite drowse.Sprite, i int) {
	fn, amount := mixedMaterial(i)
	if fn != nil {
		material.Set(sprite, fn, amount)
	}
}

func mixItem(batch drowse.Batch, i int) {
	fn, amount := mixedMaterial(i)
	if fn != nil {
		material.SetItem(batch, i, fn, amount)
	}
}

//drowse:shader
func gray(in shader.Pixel, brightness float32) shader.Color {
	c := in.Color()
	v := c.Luminance() * brightness
	return shader.Color{R: v, G: v, B: v, A: c.A}
}

//drowse:shader
func dissolve(in shader.Pixel, amount float32) shader.Color {
	return in.Color().Scale(shader.Step(amount, shader.Noise(in.UV.Scale(6))))
}

//drowse:shader
func stripes(in shader.Pixel, width float32) shader.Color {
	c := in.Color()
	return c.Lerp(shader.Color{A: c.A}, shader.Step(width, shader.Fract(in.UV.Y*4)))
}

// rim fades the inside of a shape, and keeps its edge.
//
//drowse:shader
func rim(in shader.Pixel, fade float32) shader.Color {
	inside := min(in.Neighbor(-1, 0).A, in.Neighbor(1, 0).A, in.Neighbor(0, -1).A, in.Neighbor(0, 1).A)
	return in.Color().Scale(1 - inside*fade)
}
