package main

import (
	"image"

	"github.com/drowse-engine/drowse/examples/office/artgen/prop"
	"github.com/drowse-engine/drowse/internal/tools/art"
)

const cell = prop.Cell

// plan is a map being painted. Each layer is one picture, which export cuts into tiles.
type plan struct {
	w, h                                           int
	floor, rugs, walls, shade, furniture, overhead art.Canvas
	water                                          [prop.FountainFrames]art.Canvas
	blocked                                        map[image.Point]bool
	areas, signs                                   []object
}

func newPlan(w, h int) *plan {
	p := &plan{w: w, h: h, blocked: map[image.Point]bool{}}
	for _, layer := range []*art.Canvas{&p.floor, &p.rugs, &p.walls, &p.shade, &p.furniture, &p.overhead} {
		*layer = art.New(w*cell, h*cell)
	}
	for i := range p.water {
		p.water[i] = art.New(w*cell, h*cell)
	}
	return p
}

// cells is the rectangle from one cell to another, both included.
func cells(left, top, right, bottom int) image.Rectangle {
	return image.Rect(left, top, right+1, bottom+1)
}

func eachCell(r image.Rectangle, visit func(at image.Point)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}

// cellOf returns one cell of a layer, with its own origin.
func cellOf(layer art.Canvas, at image.Point) art.Canvas {
	return layer.From(at.X*cell, at.Y*cell).Clip(0, 0, cell, cell)
}

func (p *plan) block(r image.Rectangle) {
	eachCell(r, func(at image.Point) { p.blocked[at] = true })
}

// pave repeats a texture over some cells of the floor.
func (p *plan) pave(r image.Rectangle, texture art.Canvas) {
	size := texture.Bounds().Size().Div(cell)
	eachCell(r, func(at image.Point) {
		cellOf(p.floor, at).Draw(0, 0, cellOf(texture, image.Pt(at.X%size.X, at.Y%size.Y)))
	})
}

// inlay paves cells and puts a border around them.
func (p *plan) inlay(r image.Rectangle, texture art.Canvas, border art.Color) {
	p.pave(r, texture)
	for i, color := range []art.Color{border.Dark(25), border, border} {
		p.floor.Frame(r.Min.X*cell+i, r.Min.Y*cell+i, r.Dx()*cell-2*i, r.Dy()*cell-2*i, color)
	}
}

// put stands a prop in a row, once in each of the columns. Props are painted in the order given.
func (p *plan) put(item prop.Prop, row int, columns ...float32) {
	for _, column := range columns {
		left, top := int(column*cell), row*cell
		p.block(image.Rect(left/cell, row, (left+item.W*cell+cell-1)/cell, row+item.H))
		item.Each(func(x, y int, color art.Color) {
			layer := p.furniture
			if y < 0 && item.H > 0 && !p.blocked[image.Pt((left+x)/cell, (top+y)/cell)] || y < -cell && color&art.Clear == 0 {
				layer = p.overhead
			}
			layer.Dot(left+x, top+y, color)
			if y >= 4 && color&art.Clear == 0 {
				p.shade.Put(left+x+3, top+y+2, prop.Shadow.Alpha(22))
			}
		})
	}
}

// lay puts something flat on the floor.
func (p *plan) lay(item prop.Prop, row int, columns ...float32) {
	for _, column := range columns {
		p.rugs.Draw(int(column*cell), row*cell, item.Canvas)
	}
}

// hang puts a prop on the wall whose face begins in row.
func (p *plan) hang(item prop.Prop, row int, columns ...int) {
	for _, column := range columns {
		item.Each(func(x, y int, color art.Color) {
			if color&art.Clear == 0 {
				p.walls.Dot(column*cell+x+1, row*cell+y+2, prop.Shadow.Alpha(18))
			}
		})
		p.walls.Draw(column*cell, row*cell, item.Canvas)
	}
}

// windows hangs windows three cells wide, and lets the sun fall through them.
func (p *plan) windows(curtain art.Color, row int, columns ...int) {
	p.hang(prop.Window(3, curtain), row, columns...)
	for _, column := range columns {
		for y := range 72 {
			for pane := 0; pane < 3 && y/3 != 14; pane++ {
				p.shade.Box(column*cell+8+pane*30+y/2, (row+2)*cell+8+y, 26, 1, prop.Glow.Alpha(30-y/12*3))
			}
		}
	}
}

// sign hangs a plaque three cells wide, with a text object on it.
func (p *plan) sign(words string, row, column int) {
	p.hang(prop.Plaque(3), row, column)
	p.signs = append(p.signs, object{
		Name: words, X: column*cell + 5, Y: row*cell + 14, Width: 3*cell - 10, Height: 17, Visible: true,
		Text: &text{Text: words, Family: "sans-serif", Size: 11, Bold: true, Color: "#f6ecd6", HAlign: "center", VAlign: "center"},
	})
}

func (p *plan) area(name string, r image.Rectangle, properties ...property) {
	p.areas = append(p.areas, object{
		Name: name, Type: "area", X: r.Min.X * cell, Y: r.Min.Y * cell, Width: r.Dx() * cell, Height: r.Dy() * cell,
		Visible: true, Properties: properties,
	})
}
