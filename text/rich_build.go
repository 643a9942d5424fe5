package text

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text/internal/bmfont"
)

// painter adds the sprites of one pass over a rich text.
type painter struct {
	builder
	pass  pass
	rich  *rich
	pen   geom.Vec // where the present line begins
	exact bool     // the coordinates are the label's units, and nothing snaps to pixels
}

func (r *rich) addPass(b builder, ps pass) builder {
	if ps.silhouette && ps.color.Alpha() == 0 {
		return b
	}
	p := painter{builder: b, pass: ps, rich: r, exact: b.label.fields != nil}
	for i := range r.rows {
		cells := p.startLine(i)
		p.addLines(cells, underlined, underlineTop)
		p.addCells(cells)
		p.addLines(cells, struckOut, strikeoutTop)
	}
	return p.builder
}

// showAsHTML leaves only the images on the canvas.
func (r *rich) showAsHTML(b builder) builder {
	r.setFragments(&b)
	b.scale = 1
	p := painter{builder: b, pass: pass{color: b.style.Color}, rich: r, exact: true}
	for i := range r.rows {
		cells := p.startLine(i)
		for j := range cells {
			if cells[j].run.isImage {
				p.addImage(&cells[j])
			}
		}
	}
	return p.builder
}

func (r *rich) finish(corner geom.Vec, used int) {
	r.noteSprite(used-1, 0) // the label's box
	r.placeLinks(corner)
	r.reveal(0, int32(len(r.letters)))
}

func (p *painter) startLine(i int) []cell {
	row := &p.rich.rows[i]
	if start := geom.V(row.left, row.baseline); p.exact {
		p.pen = p.box().Min.Add(start).Add(p.pass.offset)
	} else {
		p.pen = p.builder.pen(p.pass, start)
	}
	return p.rich.cells[row.from:row.to]
}

// colorOf returns the color in which this pass draws a cell.
func (p *painter) colorOf(c *cell) drowse.Color {
	if c.run.has(colored) && !p.pass.silhouette {
		return c.run.color
	}
	return p.pass.color
}

func (p *painter) add(c *cell, img *drowse.Image, at, stretch geom.Vec, color drowse.Color) {
	if color.Alpha() > 0 {
		p.addSprite(img, at, stretch, color)
		p.rich.noteSprite(p.used-1, c.appears)
	}
}

func (p *painter) addCells(cells []cell) {
	var w word
	var g placedGlyph // the cells of a piece share it
	for i := range cells {
		c := &cells[i]
		w.anchored = w.anchored && !c.afterControl
		loaded, isBitmap := c.run.face.source.(bmfont.Face)
		switch piece := c.piece; {
		case c.run.isImage:
			p.addImage(c)
		case p.exact && piece.Blank:
		case p.exact && isBitmap:
			loaded.EachChar(p.rich.cellText(c), piece.RTL(), func(char string, x float32) {
				p.addGlyph(c, p.fieldGlyph(c, char, false, c.left+x), false, false)
			})
		default:
			if !c.cutLeft {
				g = p.pieceGlyph(c, &w)
			}
			p.addGlyph(c, g, c.cutLeft, c.cutRight)
		}
	}
}

func (p *painter) pieceGlyph(c *cell, w *word) placedGlyph {
	piece, text := c.piece, c.piece.Text
	if !piece.Ellipsis {
		text = p.rich.pieceText(piece.Start, piece.Start+len(piece.Text))
	}
	if p.exact {
		return p.fieldGlyph(c, text, piece.RTL(), piece.X)
	}
	return p.placeGlyph(p.pass, w, piece, pieceKey{c.run.face, text, piece.RTL()})
}

func (p *painter) fieldGlyph(c *cell, text string, rtl bool, x float32) placedGlyph {
	own := c.run.face
	unsized := own.rasterizer.faceOf(&Style{Font: p.style.Font, Size: fieldSize, Bold: own.bold, Italic: own.italic})
	g := p.label.fields.place(p.label, p.pass, pieceKey{unsized, text, rtl}, own.size)
	g.offset.X += x
	return g
}

// addGlyph adds a glyph, or the strip of it that lies in a cell.
func (p *painter) addGlyph(c *cell, g placedGlyph, cutLeft, cutRight bool) {
	if g.glyph == nil {
		return
	}
	from, to := 0, g.Rect.Dx()
	column := func(x float32) int {
		return int(min(max(round((x*p.scale-g.offset.X)/g.pixel), 0), float32(g.Rect.Dx())))
	}
	if cutLeft {
		from = column(c.left)
	}
	if cutRight {
		to = column(c.right)
	}
	if from < to {
		at := p.pen.Add(g.offset).Add(geom.Vec{X: float32(from) * g.pixel})
		p.add(c, g.strip(g.picture, from, to), at, geom.V(g.pixel, g.pixel), g.tint(p.colorOf(c)))
	}
}

// addImage centers an image on the letters. It has no outline and no shadow.
func (p *painter) addImage(c *cell) {
	if p.pass.silhouette {
		return
	}
	run := c.run
	corner := geom.V(c.piece.X, (p.face.descent-p.face.ascent-run.imageSize.Y)/2)
	if !p.exact {
		corner = geom.V(p.snap(corner.X*p.gridScale), p.snap(corner.Y*p.gridScale))
	}
	color, own := p.colorOf(c), run.image.Size()
	if !run.has(colored) {
		color |= drowse.White
	}
	p.add(c, run.image, p.pen.Add(corner), geom.V(run.imageSize.X/own.X, run.imageSize.Y/own.Y).Scale(p.scale), color)
}

// addLines adds the underlines or the strikeouts of a row: one for each span, or for each letter of a typewriter.
func (p *painter) addLines(cells []cell, kind trait, below float32) {
	everywhere := kind == underlined && p.style.Underline || kind == struckOut && p.style.Strikeout
	has := func(i int) bool { return i >= 0 && i < len(cells) && (everywhere || cells[i].run.has(kind)) }
	for from, to := 0, 1; from < len(cells); from, to = to, to+1 {
		if !has(from) {
			continue
		}
		for !p.rich.typing() && to < len(cells) && cells[to].run == cells[from].run {
			to++
		}
		c, right := &cells[from], cells[to-1].right
		size := c.run.face.size
		var r geom.Rect
		var grow, overlap float32
		if p.exact { // the soft edges of two shapes that only touch would leave a seam
			r, grow, overlap = geom.XYWH(p.pen.X+c.left, p.pen.Y+below*size, right-c.left, size/16), inEms(p.pass.grow, size)*size, size/32
		} else {
			r, grow = p.lineRect(p.pen, c.left, right, below, size), round(p.pass.grow)
		}
		if r.Empty() {
			continue
		}
		r = r.Grow(grow)
		if has(from - 1) {
			r.Min.X += grow - overlap
		}
		if has(to) {
			r.Max.X -= grow - overlap
		}
		if rasterizer := p.label.list.rasterizer; p.exact {
			p.add(c, p.label.fields.lineImage(rasterizer, r.Size()), r.Min, geom.V(1, 1), p.colorOf(c))
		} else {
			p.add(c, rasterizer.whitePixel, r.Min, r.Size(), p.colorOf(c))
		}
	}
}

// strip is some columns of one of a glyph's images.
type strip struct {
	whole, part *drowse.Image
	from, to    int
}

// strip returns the same image for the same columns, so that building a label again changes nothing.
func (g *glyph) strip(whole *drowse.Image, from, to int) *drowse.Image {
	if to-from == g.Rect.Dx() {
		return whole
	}
	for _, s := range g.strips {
		if s.whole == whole && s.from == from && s.to == to {
			return s.part
		}
	}
	part := whole.Sub(from, 0, to-from, g.Rect.Dy())
	g.strips = append(g.strips, strip{whole, part, from, to})
	return part
}
