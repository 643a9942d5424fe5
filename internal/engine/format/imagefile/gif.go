package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/gif"
	"slices"
)

// gifSize returns the size of the screen, which browsers enlarge to hold the first frame.
func gifSize(data []byte) (image.Point, error) {
	const screenEnd, hasPalette, extension, descriptor = 13, 0x80, '!', ','
	size, err := sizeBy(gif.DecodeConfig)(data)
	if err != nil {
		return size, err
	}
	at := screenEnd
	if flags := data[10]; flags&hasPalette != 0 {
		at += 6 << (flags & 7)
	}
	for ; at < len(data) && data[at] == extension; at++ {
		for at += 2; at < len(data) && data[at] != 0; {
			at += 1 + int(data[at])
		}
	}
	if at+9 <= len(data) && data[at] == descriptor {
		field := func(i int) int { return int(binary.LittleEndian.Uint16(data[at+1+2*i:])) }
		size = image.Pt(max(size.X, field(0)+field(2)), max(size.Y, field(1)+field(3)))
	}
	return size, nil
}

func decodeGIF(data []byte, size image.Point) (image.Image, error) {
	data = slices.Clone(data)
	binary.LittleEndian.PutUint16(data[6:], uint16(size.X))
	binary.LittleEndian.PutUint16(data[8:], uint16(size.Y))
	frame, err := gif.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return onCanvas(frame, frame.Bounds().Min, size), nil
}
