package atlas

import (
	"image"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/format/assetfile"
)

func (a *Atlas) cutFrames(s *drowse.Scene, p *plan) error {
	for _, c := range p.regions {
		page, info, stored := a.bitmaps[c.page], p.pages[c.page], c.size
		if c.quarterTurns%2 == 1 {
			stored = image.Pt(c.size.Y, c.size.X)
		}
		box, bounds := image.Rectangle{Min: c.corner, Max: c.corner.Add(stored)}, point(page.Size())
		if !box.In(image.Rectangle{Max: bounds}) {
			return c.fail("frame " + strconv.Quote(c.Name) + ", " + sizeText(stored) + " at " + c.corner.String() +
				", lies outside " + assetfile.Label(info.path) + ", which is " + sizeText(bounds) + "; export the two together")
		}
		c.Image = page.Sub(c.corner.X, c.corner.Y, c.size.X, c.size.Y)
		if (c.quarterTurns != 0 || info.premultiplied) && !box.Empty() {
			// The image has the page's name, so that the dev server reloads the game when the page changes.
			c.Image = ext.NewImage(s, info.path, unpacked{page, box, c.quarterTurns, info.premultiplied})
			a.bitmaps = append(a.bitmaps, c.Image)
		}
		c.Image = c.Image.Sub(-c.trimOffset.X, -c.trimOffset.Y, c.sourceSize.X, c.sourceSize.Y)
		addName(a.frameIndex, c.Name, len(a.frames))
		a.frames = append(a.frames, c.Frame)
	}
	for _, alias := range p.aliases {
		addName(a.frameIndex, alias.name, alias.frame)
	}
	return nil
}

// addName adds a name to an index, unless an earlier entry has that name.
func addName(index map[string]int, name string, at int) {
	if _, taken := index[name]; !taken {
		index[name] = at
	}
}

// unpacked is the pixels of a frame that the packer rotated or premultiplied. The pixels are restored
// only when they are uploaded to the GPU, so a frame that is never shown costs nothing.
type unpacked struct {
	page          *drowse.Image
	box           image.Rectangle
	quarterTurns  int
	premultiplied bool
}

func (u unpacked) Size() image.Point {
	if u.quarterTurns%2 == 1 {
		return image.Pt(u.box.Dy(), u.box.Dx())
	}
	return u.box.Size()
}

// onPage returns where a pixel of the frame is stored.
func (u unpacked) onPage(p image.Point) image.Point {
	size := u.Size()
	for range u.quarterTurns {
		p, size = image.Pt(size.Y-1-p.Y, p.X), image.Pt(size.Y, size.X)
	}
	return p.Add(u.box.Min)
}

func (u unpacked) Read(dst *image.RGBA) {
	r, one := dst.Rect, image.Pt(1, 1)
	stored := image.Rectangle{Min: u.onPage(r.Min), Max: u.onPage(r.Max.Sub(one))}.Canon()
	src := image.NewRGBA(image.Rectangle{Min: stored.Min, Max: stored.Max.Add(one)})
	if pixels, _ := ext.Pixels(u.page); pixels != nil {
		pixels.Read(src)
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			from, pixel := u.onPage(image.Pt(x, y)), dst.Pix[dst.PixOffset(x, y):][:4]
			copy(pixel, src.Pix[src.PixOffset(from.X, from.Y):])
			if alpha := int(pixel[3]); u.premultiplied && alpha != 0 { // decoding has multiplied a second time
				for i, c := range pixel[:3] {
					pixel[i] = uint8(min((int(c)*255+alpha/2)/alpha, alpha))
				}
			}
		}
	}
}

func (unpacked) Close() {}
