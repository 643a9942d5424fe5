package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"image"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// A codec holds the decompressors and buffers that a map's chunks reuse.
type codec struct {
	zlib  io.ReadCloser
	gzip  *gzip.Reader
	block []byte
	cells []GID
}

// hasRoom refuses an area that would take the map past the cell limit.
func (f file) hasRoom(n *tree.Node, size image.Point) bool {
	if float64(size.X)*float64(size.Y) > float64(f.limits.Cells-f.cells) {
		f.fail(n, sizeText(size)+" cells take the map past the limit of "+strconv.Itoa(f.limits.Cells)+" cells (Limits.Cells)")
	}
	return f.err == nil
}

// chunk reads a rectangle of cells, of any size, into an infinite layer.
func (f file) chunk(layer, data *tree.Node, l *Layer, area image.Rectangle) {
	if !f.hasRoom(data, area.Size()) {
		return
	}
	declared := area.Dx() * area.Dy()
	f.codec.cells = slices.Grow(f.codec.cells[:0], declared)[:declared]
	f.decode(layer, data, f.codec.cells)
	before := f.cells
	for i, gid := range f.codec.cells {
		if gid == 0 {
			continue
		}
		x, y := area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()
		if cell := l.cells.cell(x, y); cell != nil {
			*cell = gid
			continue
		}
		if !f.hasRoom(data, image.Pt(chunkSide, chunkSide)) {
			return
		}
		f.cells += len(chunk{})
		l.cells.set(x, y, gid)
	}
	// Empty cells take no memory but do take time, so they count too.
	f.cells = max(f.cells, before+declared)
}

// decode fills cells from data in the layer's encoding. Too few or too many are an error.
func (f file) decode(layer, data *tree.Node, cells []GID) {
	var err error
	line := data.Line
	switch encoding := text(layer, "encoding", "csv"); {
	case encoding != "csv" && encoding != "base64":
		err = errors.New("unknown encoding " + quote(encoding))
	case data.Kind == tree.Array:
		var numbers [][]byte
		for _, item := range data.Kids {
			numbers = append(numbers, item.Text)
		}
		_, err = parseCSV(bytes.Join(numbers, []byte{','}), cells)
	case encoding == "base64" && data.Kind == tree.String:
		err = f.unpack(data.Text, text(layer, "compression", ""), cells)
	default:
		var at int
		if at, err = parseCSV(data.Text, cells); err != nil {
			line += bytes.Count(data.Text[:at], []byte{'\n'})
		}
	}
	if err != nil {
		f.stop(&Error{File: f.name, Line: line, Cause: "layer " + quote(text(layer, "name", "")) + ": " + err.Error()})
	}
}

func tooFew(got, want int) error {
	return errors.New("the data has " + strconv.Itoa(got) + " cells, but the size declares " + strconv.Itoa(want))
}

func tooMany(want int) error {
	return errors.New("the data goes past the declared size of " + strconv.Itoa(want) + " cells")
}

// parseCSV fills cells. With an error, it returns that error's offset in data.
func parseCSV(data []byte, cells []GID) (int, error) {
	at := 0
	for i := range cells {
		for at < len(data) && data[at] <= ' ' {
			at++
		}
		if at == len(data) {
			return at, tooFew(i, len(cells))
		}
		start, v := at, uint64(0)
		for ; at < len(data) && data[at]-'0' <= 9 && v <= math.MaxUint32; at++ {
			v = v*10 + uint64(data[at]-'0')
		}
		if at > start && v <= math.MaxUint32 && at < len(data) && data[at] == ',' {
			cells[i] = GID(v)
			at++
			continue
		}
		// The last number, or one spelled unusually.
		word, rest, _ := bytes.Cut(data[start:], []byte{','})
		gid, ok := parseGID(string(word))
		if !ok {
			return start, errors.New(quote(string(bytes.TrimSpace(word))) + " is not a tile number")
		}
		cells[i], at = gid, len(data)-len(rest)
	}
	if len(bytes.TrimSpace(data[at:])) > 0 {
		return at, tooMany(len(cells))
	}
	return 0, nil
}

// parseGID also takes 5.0, and the negative numbers that tools with signed
// integers write for flipped tiles.
func parseGID(word string) (GID, bool) {
	v, ok := parseNumber(word)
	if !ok || v != math.Trunc(v) || v < math.MinInt32 || v > math.MaxUint32 {
		return 0, false
	}
	return GID(int64(v)), true
}

func decodeBase64(encoded []byte) ([]byte, error) {
	encoded = bytes.TrimSpace(encoded)
	if bytes.IndexByte(encoded, ' ') >= 0 || bytes.IndexByte(encoded, '\t') >= 0 {
		encoded = bytes.Join(bytes.Fields(encoded), nil)
	}
	return base64.RawStdEncoding.AppendDecode(nil, bytes.TrimRight(encoded, "=\r\n"))
}

// unpack streams into cells, so it never holds more than the declared size.
func (f file) unpack(encoded []byte, compression string, cells []GID) error {
	packed, err := decodeBase64(encoded)
	if err != nil {
		return err
	}
	r, err := f.decompressor(compression, packed, 4*len(cells))
	if err != nil {
		return err
	}
	if f.codec.block == nil {
		f.codec.block = make([]byte, 32<<10)
	}
	block := f.codec.block
	for done := 0; done < len(cells); {
		n, err := io.ReadFull(r, block[:min(len(block), 4*(len(cells)-done))])
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return tooFew(done+n/4, len(cells))
		} else if err != nil {
			return err
		}
		for b := block[:n]; len(b) >= 4; b = b[4:] {
			cells[done] = GID(b[0]) | GID(b[1])<<8 | GID(b[2])<<16 | GID(b[3])<<24
			done++
		}
	}
	// Reading past the end also verifies the checksum.
	n, err := io.ReadFull(r, block[:1])
	if n > 0 {
		return tooMany(len(cells))
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (f file) decompressor(compression string, packed []byte, size int) (r io.Reader, err error) {
	c, source := &f.codec, bytes.NewReader(packed)
	switch compression {
	case "":
		return source, nil
	case "gzip", "zlib":
		// Tiled tells these two apart by their headers, whatever the name.
		if bytes.HasPrefix(packed, []byte{0x1f, 0x8b}) {
			if c.gzip == nil {
				c.gzip = new(gzip.Reader)
			}
			return c.gzip, c.gzip.Reset(source)
		}
		if used, ok := c.zlib.(zlib.Resetter); ok {
			return c.zlib, used.Reset(source, nil)
		}
		c.zlib, err = zlib.NewReader(source)
		return c.zlib, err
	case "zstd":
		if f.formats.Zstd == nil {
			return nil, errors.New("the data is compressed with zstd: " + howToAdd("zstd"))
		}
		return f.formats.Zstd(packed, size)
	}
	return nil, errors.New("unknown compression " + quote(compression))
}
