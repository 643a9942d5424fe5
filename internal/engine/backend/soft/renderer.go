// Package soft draws frames in pure Go, for tests and pictures. It follows the shaders
// of package glsl step by step, and is never linked into a game's wasm.
package soft

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Renderer is a frame.Renderer. Its zero value is ready.
type Renderer struct {
	tables  [frame.Tables][]uint32
	shaders []*frame.Shader
	pages   []*image.RGBA
	targets map[int32]*image.RGBA
	view    image.Rectangle

	bound         map[*frame.Shader]frame.Bound
	materialInput materialInput

	passInput passInput // kept here, so that a pass allocates nothing
}

// Render implements frame.Renderer.
func (r *Renderer) Render(f *frame.Frame) bool {
	if r.targets == nil {
		r.targets = map[int32]*image.RGBA{}
	}
	size := image.Rect(0, 0, int(f.Width), int(f.Height))
	if r.targets[frame.Canvas] == nil || r.targets[frame.Canvas].Rect != size {
		r.targets[frame.Canvas] = image.NewRGBA(size)
	}
	r.view, r.shaders = rectangle(f.View), f.Shaders
	r.upload(f)
	for i := range f.Commands {
		r.run(f, &f.Commands[i])
	}
	return true
}

// Read implements frame.Renderer, and reads the canvas too. It returns a copy.
func (r *Renderer) Read(target int32) *image.RGBA {
	from := r.targets[target]
	if from == nil {
		return &image.RGBA{}
	}
	if target == frame.Canvas {
		from = r.Canvas()
	}
	return frame.Copy(from).Image
}

// ReadInto implements frame.Renderer.
func (r *Renderer) ReadInto(target int32, dst *image.RGBA) {
	if from := r.targets[target]; from != nil {
		frame.Memory{Image: from}.Read(dst)
	}
}

// Canvas returns the view of the canvas itself, which the next frame overwrites.
func (r *Renderer) Canvas() *image.RGBA {
	view := r.targets[frame.Canvas].SubImage(r.view).(*image.RGBA)
	view.Rect = image.Rectangle{Max: r.view.Size()}
	return view
}

func rectangle(b frame.Box) image.Rectangle {
	return image.Rect(int(b.X0), int(b.Y0), int(b.X1), int(b.Y1))
}

func (r *Renderer) upload(f *frame.Frame) {
	for name, words := range f.Capacity {
		if int(words) != len(r.tables[name]) {
			r.tables[name] = make([]uint32, words)
		}
	}
	for _, u := range f.Uploads {
		copy(r.tables[u.Table][u.First:], u.Words)
	}
	r.pages = slices.Delete(r.pages, min(int(f.Pages), len(r.pages)), len(r.pages))
	for len(r.pages) < int(f.Pages) {
		r.pages = append(r.pages, image.NewRGBA(image.Rect(0, 0, frame.PageSize, frame.PageSize)))
	}
	for _, u := range f.Images {
		page := r.pages[u.Page]
		u.Pixels.Read(&image.RGBA{Pix: page.Pix[page.PixOffset(int(u.X), int(u.Y)):], Stride: page.Stride, Rect: u.From})
	}
}

func (r *Renderer) run(f *frame.Frame, c *frame.Command) {
	target, box := r.targets[c.Target], rectangle(c.Box)
	switch c.Op {
	case frame.OpTarget:
		delete(r.targets, c.Target)
		if !box.Empty() {
			r.targets[c.Target] = image.NewRGBA(box)
		}
	case frame.OpClear:
		fill(target, box, c.Color.Premultiplied())
	case frame.OpDraw:
		r.draw(target, box, c, f.Projections[c.FirstProjection:][:c.ProjectionCount])
	case frame.OpBlit:
		blit(target, box, r.targets[c.Source], image.Pt(int(c.X), int(c.Y)), c.Blend)
	case frame.OpHalve:
		halve(r.targets[c.Source], target, box)
	case frame.OpPass:
		r.pass(target, box, c.Blend, &f.Passes[c.First])
	case frame.OpCapture:
		page := r.pages[c.Source]
		frame.Memory{Image: target}.Read(&image.RGBA{Pix: page.Pix[page.PixOffset(int(c.X), int(c.Y)):], Stride: page.Stride, Rect: box})
	}
}

func row(img *image.RGBA, box image.Rectangle, y int) []uint8 {
	return img.Pix[img.PixOffset(box.Min.X, y):][:4*box.Dx()]
}

func fill(target *image.RGBA, box image.Rectangle, c color) {
	first := row(target, box, box.Min.Y)
	c.store(first)
	for done := 4; done < len(first); done *= 2 {
		copy(first[done:], first[:done])
	}
	for y := box.Min.Y + 1; y < box.Max.Y; y++ {
		copy(row(target, box, y), first)
	}
}

func blit(target *image.RGBA, box image.Rectangle, source *image.RGBA, from image.Point, mode frame.Blend) {
	size := source.Rect.Size()
	for y := box.Min.Y; y < box.Max.Y; y++ {
		src := row(source, source.Rect, (from.Y+y-box.Min.Y)%size.Y)
		for dst, x := row(target, box, y), from.X; len(dst) > 0; x = 0 {
			n := min(len(dst), len(src)-4*x)
			blendRow(dst[:n], src[4*x:], mode)
			dst = dst[n:]
		}
	}
}
