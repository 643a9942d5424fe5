package atlas

import (
	"image"
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine"
	"github.com/drowse-engine/drowse/internal/scene"
)

func (a *Atlas) cutFrames(s *drowse.Scene, p *plan) error {
	for _, c := range p.cuts {
		page, path, stored := a.bitmaps[c.page], p.pages[c.page].path, c.size
		if c.rotated {
			stored = image.Pt(c.size.Y, c.size.X)
		}
		box, bounds := image.Rectangle{Min: c.corner, Max: c.corner.Add(stored)}, point(page.Size())
		if !box.In(image.Rectangle{Max: bounds}) {
			return c.fail("frame " + strconv.Quote(c.Name) + ", " + sizeText(stored) + " at " + c.corner.String() +
				", lies outside " + path + ", which is " + sizeText(bounds) + "; export the two together")
		}
		c.Image = page.Sub(c.corner.X, c.corner.Y, c.size.X, c.size.Y)
		if c.rotated && !box.Empty() {
			// It bears the page's name, so that the dev server reloads the game when that changes.
			c.Image = (*drowse.Image)((*engine.Scene)(s).NewImage(path, upright{(*scene.Image)(page), box}))
			a.bitmaps = append(a.bitmaps, c.Image)
		}
		c.Image = c.Image.Sub(-c.margin.X, -c.margin.Y, c.source.X, c.source.Y)
		if _, taken := a.frameAt[c.Name]; !taken {
			a.frameAt[c.Name] = len(a.frames)
		}
		a.frames = append(a.frames, c.Frame)
	}
	return nil
}

// upright is the pixels of a frame that lies on its page turned a quarter clockwise.
// It turns them back only as they go to the GPU, so a frame that is never shown costs nothing.
type upright struct {
	page *scene.Image
	box  image.Rectangle
}

func (u upright) Size() image.Point { return image.Pt(u.box.Dy(), u.box.Dx()) }

func (u upright) Read(dst *image.RGBA) {
	r, right, top := dst.Rect, u.box.Max.X, u.box.Min.Y
	src := image.NewRGBA(image.Rect(right-r.Max.Y, top+r.Min.X, right-r.Min.Y, top+r.Max.X))
	if pixels, _ := u.page.Pixels(); pixels != nil {
		pixels.Read(src)
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			copy(dst.Pix[dst.PixOffset(x, y):][:4], src.Pix[src.PixOffset(right-1-y, top+x):])
		}
	}
}

func (upright) Close() {}
