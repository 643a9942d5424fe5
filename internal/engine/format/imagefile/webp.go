package imagefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"

	"golang.org/x/image/riff"
	"golang.org/x/image/webp"
)

func decodeWebP(data []byte, size image.Point) (image.Image, error) {
	still, corner, err := firstWebPFrame(data, size)
	if err != nil {
		return nil, err
	}
	img, err := webp.Decode(bytes.NewReader(still))
	if err != nil {
		return nil, err
	}
	switch lossy := img.(type) {
	case *image.YCbCr:
		img = fromYCbCr(lossy, true, videoRangeToRGB)
	case *image.NYCbCrA:
		colors := fromYCbCr(&lossy.YCbCr, true, videoRangeToRGB)
		for i, alpha := range lossy.A {
			colors.Pix[4*i+3] = alpha
		}
		img = colors
	}
	return onCanvas(img, corner, size), nil
}

// firstWebPFrame returns a still image as it is, and an animation's first frame as a file of
// its own, since package webp reads no animations.
func firstWebPFrame(data []byte, size image.Point) (still []byte, corner image.Point, err error) {
	const flagsAt, isAnimated, hasAlpha, frameHeader = 20, 1 << 1, 1 << 4, 16
	if string(data[12:16]) != "VP8X" || data[flagsAt]&isAnimated == 0 {
		return data, corner, nil
	}
	frame, err := riffChunk(data, riff.FourCC{'A', 'N', 'M', 'F'})
	if err != nil || len(frame) < frameHeader {
		return nil, corner, errors.New("the animation has no whole frame")
	}
	field := func(i int) int { return int(binary.LittleEndian.Uint32(frame[3*i:]) & 0xffffff) }
	corner = image.Pt(2*field(0), 2*field(1))
	if !image.Rect(0, 0, field(2)+1, field(3)+1).Add(corner).In(image.Rectangle{Max: size}) {
		return nil, corner, errFrameOutside
	}
	flags := []byte{0, 0, 0, 0}
	if bytes.HasPrefix(frame[frameHeader:], []byte("ALPH")) {
		flags[0] = hasAlpha
	}
	body := slices.Concat([]byte("WEBPVP8X\x0a\x00\x00\x00"), flags, frame[6:12], frame[frameHeader:])
	return append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body))), body...), corner, nil
}

func riffChunk(data []byte, want riff.FourCC) ([]byte, error) {
	_, chunks, err := riff.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	for {
		id, _, body, err := chunks.Next()
		if err != nil {
			return nil, err
		}
		if id == want {
			return io.ReadAll(body)
		}
	}
}

// videoRangeToRGB is BT.601 with luma from 16 to 235, which lossy WebP uses. Package color
// assumes JPEG's full range, which washes the colors out.
func videoRangeToRGB(y, cb, cr uint8) (r, g, b uint8) {
	luma, u, v := 1.164*(float32(y)-16), float32(cb)-128, float32(cr)-128
	round := func(c float32) uint8 { return uint8(min(max(c+0.5, 0), 255)) }
	return round(luma + 1.596*v), round(luma - 0.391*u - 0.813*v), round(luma + 2.018*u)
}
