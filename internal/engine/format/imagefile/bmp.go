package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

	"github.com/jsummers/gobmp"
)

// decodeBMP follows the alpha mask of a version 4 or 5 header, as Chromium does, also in a
// file that does not declare bit fields.
func decodeBMP(data []byte, _ image.Point) (image.Image, error) {
	const headerSize, depth, compression, masks, alphaMask = 14, 28, 30, 54, 66 // offsets
	const version4, uncompressed, bitFields = 108, 0, 3
	field := func(at int) uint32 { return binary.LittleEndian.Uint32(data[at:]) }
	if field(headerSize) >= version4 && data[depth] == 32 && field(compression) == uncompressed && field(alphaMask) != 0 {
		data = slices.Clone(data)
		data[compression] = bitFields
		for i, mask := range [...]uint32{0xff0000, 0xff00, 0xff} {
			binary.LittleEndian.PutUint32(data[masks+4*i:], mask)
		}
	}
	return gobmp.Decode(bytes.NewReader(data))
}
