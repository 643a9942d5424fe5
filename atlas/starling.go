package atlas

import (
	"image"
	"strings"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// readStarling reads the XML of Sparrow and Starling, which Kenney's packs and Adobe Animate use too.
func (p *plan) readStarling(file string, text []byte) error {
	f, tags, open := &fieldReader{file: file, untyped: true}, tree.NewRecords(text, true), false
	pivots := map[string]geom.Vec{} // by animation, since Animate gives a pivot only to the first frame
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
			p.addRegion(f, n, readSubTexture(f, n))
			c := &p.regions[len(p.regions)-1]
			animation := strings.TrimRight(c.Name, digits)
			if n.Get("pivotX") != nil {
				along := func(key string) float64 { return f.numberIn(f.required(n, key, tree.Number), -maxSide, maxSide) }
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

func readSubTexture(f *fieldReader, n *tree.Node) region {
	c := newRegion(f.corner(n), image.Pt(f.integer(n, "width", 0, maxSide), f.integer(n, "height", 0, maxSide)))
	c.Name = f.required(n, "name", tree.String).String()
	if rotated := n.Get("rotated").String(); rotated == "true" || rotated == "True" || rotated == "TRUE" || rotated == "1" {
		c.quarterTurns, c.size = 1, image.Pt(c.size.Y, c.size.X) // the file has the size on the page
	}
	c.trimOffset = image.Pt(-f.integerOrZero(n, "frameX", -maxSide, maxSide), -f.integerOrZero(n, "frameY", -maxSide, maxSide))
	c.sourceSize = image.Pt(f.integerOrZero(n, "frameWidth", 0, maxSide), f.integerOrZero(n, "frameHeight", 0, maxSide))
	return c
}
