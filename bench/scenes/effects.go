package main

import (
	_ "embed"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/filter"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/light"
)

// effectsJSON is read by Phaser's page too.
//
//go:embed effects.json
var effectsJSON []byte

type effects struct {
	Bloom  struct{ Threshold, Radius, Strength float32 }
	Lights struct {
		Ambient cssColor
		Walker  struct {
			Radius float32
			Color  cssColor
		}
		LampRadius float32
		Lamps      []struct {
			X, Y  float32
			Color cssColor
		}
	}
}

// cssColor is written as "#rrggbb".
type cssColor struct{ drowse.Color }

func (c *cssColor) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(strings.TrimPrefix(string(text), "#"), 16, 24)
	c.Color = drowse.Color(n)
	return err
}

// addEffect gives the office the effect that the query asks for. Lights darken the layers that exist already.
func addEffect(app *drowse.App, walker drowse.Sprite) error {
	fx, err := choice(app, "fx", "the office", "bloom", "lights")
	if fx == "" {
		return err
	}
	var all effects
	if err := json.Unmarshal(effectsJSON, &all); err != nil {
		return err
	}
	if bloom := all.Bloom; fx == "bloom" {
		filter.OfCamera(app.Camera()).Set(filter.Bloom{Radius: bloom.Radius, Threshold: bloom.Threshold, Boost: bloom.Strength - 1})
		return nil
	}
	lights := all.Lights
	dark := light.New(app.NewLayer(), lights.Ambient.Color)
	for _, lamp := range lights.Lamps {
		dark.NewLight(lamp.Color.Color, light.Config{Radius: lights.LampRadius}).SetPos(geom.V(lamp.X, lamp.Y))
	}
	dark.NewLight(lights.Walker.Color.Color, light.Config{Radius: lights.Walker.Radius}).Follow(walker)
	return nil
}
