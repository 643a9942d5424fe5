//go:build !js

package site

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const (
	// ownIconName is a game's own icon, among its assets or beside its Go files.
	ownIconName     = "icon.png"
	largestIconSide = 4096
	// An icon up to this size is taken for pixel art.
	pixelArtSide  = 128
	appleIconSide = 180
)

func iconName(side int) string { return fmt.Sprintf("drowse-icon-%d.png", side) }

type icon struct {
	image.Image
	// purpose is the web app manifest's. A launcher may cut a maskable icon to any shape.
	purpose string
}

// findIcon reads the game's own icon, or draws one from its name.
func (p *Program) findIcon(l *listing, name string) (icon, error) {
	source := filepath.Join(p.dir, ownIconName)
	data, err := os.ReadFile(source)
	if asset, ok := l.files[ownIconName]; ok && errors.Is(err, fs.ErrNotExist) {
		source = asset.source
		data, err = os.ReadFile(source)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return drawInitial(name)
	}
	var own image.Image
	if err == nil {
		own, err = decodeIcon(data)
	}
	if err != nil {
		return icon{}, fmt.Errorf("the icon %s: %w", p.displayPath(source), err)
	}
	return icon{own, "any"}, nil
}

func decodeIcon(data []byte) (image.Image, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if max(config.Width, config.Height) > largestIconSide {
		return nil, fmt.Errorf("it has %dx%d pixels, and a side may have at most %d", config.Width, config.Height, largestIconSide)
	}
	return png.Decode(bytes.NewReader(data))
}

// encode returns a square PNG with the icon fitted into it. iOS wants an opaque one.
func (i icon) encode(side int, opaque bool) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, i.fit(side, opaque)) // a buffer takes everything
	return file.Bytes()
}

func (i icon) fit(side int, opaque bool) image.Image {
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	if opaque {
		draw.Draw(square, square.Rect, image.Black, image.Point{}, draw.Src)
	}
	size := i.Bounds().Size()
	longest := max(size.X, size.Y)
	fitted := size.Mul(side).Div(longest)
	var scaler draw.Scaler = draw.CatmullRom
	if longest <= pixelArtSide {
		scaler = draw.NearestNeighbor
	}
	scaler.Scale(square, image.Rectangle{Max: fitted}.Add(square.Rect.Max.Sub(fitted).Div(2)), i.Image, i.Bounds(), draw.Over, nil)
	return square
}

// drawInitial draws the name's first letter on a color of its own, or a disc if the font lacks that letter.
func drawInitial(name string) (icon, error) {
	const side = 512
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	hue := float64(sha256.Sum256([]byte(name))[0]) / 256
	for y := range side {
		down := float64(y) / side
		channel := func(phase float64) uint8 {
			return uint8(130 - 50*down + 70*math.Cos(2*math.Pi*(hue+phase+down/12)))
		}
		row := image.NewUniform(color.RGBA{channel(0), channel(1.0 / 3), channel(2.0 / 3), 255})
		draw.Draw(square, image.Rect(0, y, side, y+1), row, image.Point{}, draw.Src)
	}
	bold, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return icon{}, err
	}
	// The letter stays inside the circle that every launcher's mask leaves.
	face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: 0.6 * side, DPI: 72})
	if err != nil {
		return icon{}, err
	}
	initial := '●'
	letters := []rune(strings.ToUpper(name))
	if at := slices.IndexFunc(letters, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }); at >= 0 {
		if _, known := face.GlyphAdvance(letters[at]); known {
			initial = letters[at]
		}
	}
	bounds, _, _ := face.GlyphBounds(initial)
	center := bounds.Min.Add(bounds.Max).Div(fixed.I(2))
	pen := font.Drawer{Dst: square, Src: image.White, Face: face, Dot: fixed.P(side/2, side/2).Sub(center)}
	pen.DrawString(string(initial))
	return icon{square, "any maskable"}, nil
}
