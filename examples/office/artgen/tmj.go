package main

import (
	"encoding/json"
	"image"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

// These types are the part of Tiled's JSON format that the maps use.

type tiledMap struct {
	Type         string    `json:"type"`
	Version      string    `json:"version"`
	Orientation  string    `json:"orientation"`
	RenderOrder  string    `json:"renderorder"`
	Infinite     bool      `json:"infinite"`
	Background   string    `json:"backgroundcolor"`
	Width        int       `json:"width"`
	Height       int       `json:"height"`
	TileWidth    int       `json:"tilewidth"`
	TileHeight   int       `json:"tileheight"`
	NextLayerID  int       `json:"nextlayerid"`
	NextObjectID int       `json:"nextobjectid"`
	Tilesets     []tileset `json:"tilesets"`
	Layers       []layer   `json:"layers"`
}

type tileset struct {
	FirstGID    int    `json:"firstgid"`
	Name        string `json:"name"`
	Image       string `json:"image"`
	ImageWidth  int    `json:"imagewidth"`
	ImageHeight int    `json:"imageheight"`
	TileWidth   int    `json:"tilewidth"`
	TileHeight  int    `json:"tileheight"`
	Margin      int    `json:"margin"`
	Spacing     int    `json:"spacing"`
	Columns     int    `json:"columns"`
	TileCount   int    `json:"tilecount"`
	Tiles       []tile `json:"tiles"`
}

type tile struct {
	ID         uint32     `json:"id"`
	Properties []property `json:"properties,omitempty"`
	Animation  []frame    `json:"animation,omitempty"`
}

type frame struct {
	TileID   uint32 `json:"tileid"`
	Duration int    `json:"duration"`
}

type layer struct {
	ID        int      `json:"id"`
	Name      string   `json:"name"`
	Type      string   `json:"type"`
	X         int      `json:"x"`
	Y         int      `json:"y"`
	Opacity   float64  `json:"opacity"`
	Visible   bool     `json:"visible"`
	Width     int      `json:"width,omitempty"`
	Height    int      `json:"height,omitempty"`
	DrawOrder string   `json:"draworder,omitempty"`
	Data      []uint32 `json:"data,omitempty"`
	Objects   []object `json:"objects,omitempty"`
	Layers    []layer  `json:"layers,omitempty"`
}

type object struct {
	ID         int        `json:"id"`
	Name       string     `json:"name"`
	Type       string     `json:"type"`
	X          int        `json:"x"`
	Y          int        `json:"y"`
	Width      int        `json:"width"`
	Height     int        `json:"height"`
	Rotation   int        `json:"rotation"`
	Visible    bool       `json:"visible"`
	Text       *text      `json:"text,omitempty"`
	Properties []property `json:"properties,omitempty"`
}

type text struct {
	Text   string `json:"text"`
	Family string `json:"fontfamily"`
	Size   int    `json:"pixelsize"`
	Bold   bool   `json:"bold"`
	Color  string `json:"color"`
	HAlign string `json:"halign"`
	VAlign string `json:"valign"`
}

type property struct {
	Name  string `json:"name"`
	Type  string `json:"type"`
	Value any    `json:"value"`
}

func flag(name string) property                  { return property{name, "bool", true} }
func word(name, value string) property           { return property{name, "string", value} }
func number(name string, value float64) property { return property{name, "float", value} }

// export returns the map's JSON and the picture of its tileset, which it expects at imageName.
func (p *plan) export(imageName string) ([]byte, art.Canvas, error) {
	m := tiledMap{
		Type: "map", Version: "1.10", Orientation: "orthogonal", RenderOrder: "right-down", Background: "#2f2638",
		Width: p.w, Height: p.h, TileWidth: cell, TileHeight: cell, NextLayerID: 1, NextObjectID: 1,
	}
	numbered := func(l layer) layer {
		l.ID, l.Opacity, l.Visible = m.NextLayerID, 1, true
		m.NextLayerID++
		for i := range l.Objects {
			l.Objects[i].ID = m.NextObjectID
			m.NextObjectID++
		}
		return l
	}
	tiles := func(name string, gids []uint32) layer {
		return numbered(layer{Name: name, Type: "tilelayer", Width: p.w, Height: p.h, Data: gids})
	}
	objects := func(name string, list []object) layer {
		return numbered(layer{Name: name, Type: "objectgroup", DrawOrder: "topdown", Objects: list})
	}
	group := func(name string, layers ...layer) layer {
		return numbered(layer{Name: name, Type: "group", Layers: layers})
	}
	s := newSheet()
	m.Layers = []layer{
		tiles("collisions", p.collisions()),
		group("ground", tiles("floor", s.cut(p.floor)), tiles("rugs", s.cut(p.rugs)), tiles("shade", s.cut(p.shade))),
		group("rooms", tiles("walls", s.cut(p.walls)), tiles("water", s.cut(p.water[:]...)), tiles("furniture", s.cut(p.furniture))),
		objects("signs", p.signs),
		objects("floorLayer", p.areas),
		group("above", tiles("overhead", s.cut(p.overhead))),
	}
	set, picture := s.finish(imageName)
	m.Tilesets = []tileset{set}
	data, err := json.Marshal(m)
	return append(data, '\n'), picture, err
}

func (p *plan) collisions() []uint32 {
	gids := make([]uint32, p.w*p.h)
	eachCell(image.Rect(0, 0, p.w, p.h), func(at image.Point) {
		if p.blocked[at] {
			gids[at.Y*p.w+at.X] = collidesGID
		}
	})
	return gids
}
