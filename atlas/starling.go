package atlas

import (
	"image"
	"strings"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// readStarling reads the XML of Sparrow and Starling, which Kenney's packs and Adobe Animate use too.
func (p *plan) readStarling(file string, text []byte) error {
	f, tags, open := &fields{file: file, untyped: true}, tree.NewRecords(text, true), false
	pivots := map[string]geom.Vec{} // by animation, since Animate gives one only to the first frame
	first := len(p.pages)
	for f.err == nil && tags.Next() {
		switch n := &tags.Node; string(n.Key) {
		case "TextureAtlas":
			p.addPage(f, n, n.Get("imagePath").String())
			open = true
		case "/TextureAtlas":
			open = false
		case "sprite":
			f.fail(n, "this is TexturePacker's generic XML, which is not supported; export as Sparrow/Starling")
		case "SubTexture":
			if !open {
				f.fail(n, "a SubTexture lies outside the TextureAtlas")
				break
			}
			p.addCut(f, n, readSubTexture(f, n))
			c := &p.cuts[len(p.cuts)-1]
			animation := strings.TrimRight(c.Name, digits)
			if n.Get("pivotX") != nil {
				along := func(key string) float64 { return f.ranged(f.need(n, key, tree.Number), -maxSide, maxSide) }
				pivots[animation] = geom.V(along("pivotX"), along("pivotY"))
			}
			if pivot, ok := pivots[animation]; ok {
				c.setPivot(pivot)
			}
		}
	}
	if open || len(p.pages) == first {
		f.fail(&tags.Node, "the file is cut short")
	}
	return f.err
}

func readSubTexture(f *fields, n *tree.Node) cut {
	c := newCut(f.corner(n), image.Pt(f.whole(n, "width", 0, maxSide), f.whole(n, "height", 0, maxSide)))
	c.Name = f.need(n, "name", tree.String).String()
	if rotated := n.Get("rotated").String(); rotated == "true" || rotated == "True" || rotated == "TRUE" || rotated == "1" {
		c.turns, c.size = 1, image.Pt(c.size.Y, c.size.X) // the file has the size on the page
	}
	c.margin = image.Pt(-f.wholeOrZero(n, "frameX", -maxSide, maxSide), -f.wholeOrZero(n, "frameY", -maxSide, maxSide))
	c.source = image.Pt(f.wholeOrZero(n, "frameWidth", 0, maxSide), f.wholeOrZero(n, "frameHeight", 0, maxSide))
	return c
}
