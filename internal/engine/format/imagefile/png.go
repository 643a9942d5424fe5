package imagefile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"iter"
	"slices"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// pngChunks yields each chunk's type and all its bytes, and stops at a truncated chunk.
func pngChunks(data []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for rest := data[min(len(pngSignature), len(data)):]; len(rest) >= 12; {
			size := 12 + int64(binary.BigEndian.Uint32(rest))
			if size > int64(len(rest)) || !yield(string(rest[4:8]), rest[:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

func pngChunk(kind string, parts ...[]byte) []byte {
	body := append([]byte(kind), slices.Concat(parts...)...)
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body)-4)), body...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))
}

// decodePNG skips the metadata, because browsers ignore wrong checksums there. If an animation has
// a still image for old viewers, it takes the first frame instead.
func decodePNG(data []byte, size image.Point) (image.Image, error) {
	var header, palette, end, control []byte
	var pixels [][]byte
	animated, replaced := false, false
	for kind, chunk := range pngChunks(data) {
		body := chunk[8 : len(chunk)-4]
		switch {
		case end != nil:
		case kind == "IHDR":
			header = chunk
		case kind == "PLTE", kind == "tRNS":
			palette = append(palette, chunk...)
		case kind == "IDAT":
			pixels = append(pixels, chunk)
		case kind == "IEND", kind == "fcTL" && control != nil:
			end = pngChunk("IEND")
		case kind == "acTL":
			animated = pixels == nil
		case kind == "fcTL" && animated && len(body) >= 20:
			control, replaced, pixels = body, pixels != nil, nil
		case kind == "fdAT" && replaced && len(body) >= 4:
			pixels = append(pixels, pngChunk("IDAT", body[4:]))
		}
	}
	box := image.Rectangle{Max: size}
	if replaced && len(header) == 25 {
		field := func(at int) int { return int(binary.BigEndian.Uint32(control[at:])) }
		box = image.Rect(0, 0, field(4), field(8)).Add(image.Pt(field(12), field(16)))
		if !box.In(image.Rectangle{Max: size}) {
			return nil, errFrameOutside
		}
		header = pngChunk("IHDR", control[4:12], header[16:21])
	}
	img, err := png.Decode(bytes.NewReader(slices.Concat([]byte(pngSignature), header, palette, slices.Concat(pixels...), end)))
	if err != nil {
		return nil, err
	}
	return onCanvas(img, box.Min, size), nil
}
