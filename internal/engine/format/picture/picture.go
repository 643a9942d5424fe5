// Package picture compares, loads and saves the pictures that tests look at.
package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Difference is how two pictures differ.
type Difference struct {
	Pixels int // in all
	Off    int // by more than the tolerance; all, if the sizes differ
	Worst  int // on one channel
	Where  image.Rectangle
	sizes  [2]image.Point
}

func (d Difference) String() string {
	if d.sizes[0] != d.sizes[1] {
		return fmt.Sprintf("the size is %v, not %v", d.sizes[0], d.sizes[1])
	}
	return fmt.Sprintf("%d of %d pixels are off, by up to %d/255, within %v", d.Off, d.Pixels, d.Worst, d.Where)
}

// Compare counts the pixels that differ by more than tolerance on a premultiplied channel.
func Compare(got, want *image.RGBA, tolerance int) Difference {
	size := got.Rect.Size()
	d := Difference{Pixels: size.X * size.Y, sizes: [2]image.Point{size, want.Rect.Size()}}
	if d.sizes[0] != d.sizes[1] {
		d.Off, d.Worst = max(d.Pixels, 1), 255
		return d
	}
	for y := range size.Y {
		a, b := got.Pix[y*got.Stride:][:4*size.X], want.Pix[y*want.Stride:][:4*size.X]
		if bytes.Equal(a, b) {
			continue
		}
		for x := range size.X {
			worst := 0
			for i := 4 * x; i < 4*x+4; i++ {
				worst = max(worst, int(max(a[i], b[i])-min(a[i], b[i])))
			}
			d.Worst = max(d.Worst, worst)
			if worst > tolerance {
				d.Off++
				d.Where = d.Where.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return d
}

// Load reads a PNG file.
func Load(name string) (*image.RGBA, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return frame.Copy(img).Image, nil
}

// Save writes a PNG file, and the folders that it needs.
func Save(name string, img image.Image) error {
	var out bytes.Buffer
	if err := png.Encode(&out, img); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, out.Bytes(), 0o644)
}

// IsBlank reports whether a picture has one color.
func IsBlank(img *image.RGBA) bool { return bytes.Equal(img.Pix[4:], img.Pix[:len(img.Pix)-4]) }
