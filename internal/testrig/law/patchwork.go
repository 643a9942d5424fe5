package law

import (
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/shaded"
	"github.com/drowse-engine/drowse/material"
	"github.com/drowse-engine/drowse/mesh"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

// showPatchwork rotates the camera to an angle. The first call adds translucent tiles and triangles, among
// which a gap or an overlap would show, on the canvas and in a texture, whose rows a GPU counts the other way.
func (w *World) showPatchwork(angle string) {
	radians, _ := strconv.ParseFloat(angle, 32)
	w.app.Camera().SetRotation(float32(radians))
	if len(w.meshes) > 0 {
		return
	}
	img := w.app.NewImage(w.opaquePicture(2*tileSide, tileSide))
	cells := make([]int, 40*40)
	for i := range cells {
		cells[i] = w.IntN(2) + w.IntN(8)*tilegrid.FlipX
	}
	tiles := tilegrid.New(w.app.Scene, img.Sheet(tileSide, tileSide), 40, cells)
	tiles.SetPos(geom.V(-80, -80))
	tiles.SetAlpha(0.5)

	texture, err := w.app.NewTexture(48, 48)
	if err != nil {
		panic(err)
	}
	clip := w.app.NewLayer().NewGroup()
	clip.SetClip(geom.Rect{Max: w.Size}.Grow(-20))
	for i, parent := range []drowse.Group{clip, texture.NewLayer().Group} {
		vertices, indexes := mesh.Grid(geom.XYWH(4, 4, 128, 128), 16, 16)
		for j, v := range vertices { // halves put corners and edges on the pixels' centers
			vertices[j].Pos, vertices[j].Color = v.Pos.Add(geom.V(w.IntN(3), w.IntN(3)).Scale(0.5)), w.color().WithAlpha(0.5)
		}
		w.meshes = append(w.meshes, mesh.New(parent, []*drowse.Image{img, nil}[i], vertices, indexes))
	}
	material.Fill(w.meshes[0], 0xff8800, 0.25)
	material.Set(w.meshes[1], shaded.Gradient, 0.5)
	hud := w.app.NewLayer()
	hud.SetFixed(true)
	hud.NewSprite(texture.Image()).SetOrigin(geom.Vec{})
}
