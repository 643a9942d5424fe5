//go:build !js

package maprender

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"slices"

	"github.com/klauspost/compress/zlib"
)

// encoder writes a PNG band by band, and compresses one while the next is drawn.
// image/png needs the whole picture, and spends most of its time choosing row filters.
// Those make tile art compress worse, since they hide its repeats.
type encoder struct {
	full, free chan *band
	done       chan error
}

// band is rows as a PNG holds them: a filter byte, then straight RGBA.
type band struct {
	data   []byte
	stride int
}

func newEncoder(w io.Writer, size image.Point) *encoder {
	e := &encoder{full: make(chan *band, 2), free: make(chan *band, 2), done: make(chan error)}
	for range cap(e.free) {
		e.free <- &band{stride: 1 + 4*size.X}
	}
	go func() { e.done <- e.run(w, size) }()
	return e
}

func (e *encoder) run(w io.Writer, size image.Point) error {
	const depth, rgba, level = 8, 6, 2
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	_, err := io.WriteString(w, "\x89PNG\r\n\x1a\n")
	err = cmp.Or(err, writeChunk(w, "IHDR", append(header, depth, rgba, 0, 0, 0)))
	buffer := bufio.NewWriterSize(dataChunks{w}, 1<<18)
	compressor, _ := zlib.NewWriterLevel(buffer, level) // it fails only for a bad level
	for b := range e.full {
		if err == nil {
			_, err = compressor.Write(b.data)
		}
		e.free <- b
	}
	return cmp.Or(err, compressor.Close(), buffer.Flush(), writeChunk(w, "IEND", nil))
}

func (e *encoder) band(rows int) *band {
	b := <-e.free
	b.data = slices.Grow(b.data[:0], rows*b.stride)[:rows*b.stride]
	return b
}

func (e *encoder) write(b *band) { e.full <- b }

func (e *encoder) close() error {
	close(e.full)
	return <-e.done
}

// put copies as much of a premultiplied picture as fits, from the band's column x on.
func (b *band) put(x int, from *image.RGBA) {
	for y := range len(b.data) / b.stride {
		row := b.data[y*b.stride:][1+4*x : b.stride]
		row = row[:copy(row, from.Pix[y*from.Stride:][:4*from.Rect.Dx()])]
		for ; len(row) >= 4; row = row[4:] {
			if a := uint32(row[3]); a != 0 && a != 255 {
				for i, c := range row[:3] {
					row[i] = uint8(min((uint32(c)*255+a/2)/a, 255))
				}
			}
		}
	}
}

type dataChunks struct{ w io.Writer }

func (d dataChunks) Write(data []byte) (int, error) { return len(data), writeChunk(d.w, "IDAT", data) }

func writeChunk(w io.Writer, kind string, data []byte) error {
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), kind...), data...)
	_, err := w.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])))
	return err
}
