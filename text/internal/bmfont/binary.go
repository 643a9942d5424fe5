package bmfont

import (
	"encoding/binary"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

const binaryMark = "BMF"

// field is a little-endian integer in a record. Its size is in bytes, and is negative for a signed integer.
type field struct {
	name         string
	offset, size int
}

// blocks are indexed by their type. The blocks of characters and of kerning repeat their record.
var blocks = [...]struct {
	tag    string
	size   int
	fields []field
}{
	1: {"info", 14, []field{{"size", 0, -2}}},
	2: {"common", 15, []field{{"lineHeight", 0, 2}, {"base", 2, 2}, {"flags", 10, 1}, {"alphaChnl", 11, 1}}},
	3: {tag: "page"},
	4: {"char", 20, []field{
		{"id", 0, -4}, {"x", 4, 2}, {"y", 6, 2}, {"width", 8, 2}, {"height", 10, 2},
		{"xoffset", 12, -2}, {"yoffset", 14, -2}, {"xadvance", 16, -2}, {"page", 18, 1}, {"chnl", 19, 1},
	}},
	5: {"kerning", 10, []field{{"first", 0, -4}, {"second", 4, -4}, {"amount", 8, -2}}},
}

func (b *builder) readBinary(data []byte) {
	const version, headerSize = 3, 5
	if len(data) < 4 || data[3] != version {
		b.fail(nil, "only version 3 of the binary form is supported; export the font as text or XML")
		return
	}
	for data = data[4:]; len(data) > 0 && b.err == nil; {
		if len(data) < headerSize || int64(binary.LittleEndian.Uint32(data[1:])) > int64(len(data)-headerSize) {
			b.fail(nil, "the file is cut short")
			return
		}
		end := headerSize + int(binary.LittleEndian.Uint32(data[1:]))
		if kind := int(data[0]); kind > 0 && kind < len(blocks) {
			b.readBlock(kind, data[headerSize:end])
		}
		data = data[end:]
	}
}

func (b *builder) readBlock(kind int, body []byte) {
	block := blocks[kind]
	n := tree.Node{Key: []byte(block.tag)}
	for id := 0; len(body) > 0 && len(body) >= block.size && b.err == nil; id++ {
		n.Kids = n.Kids[:0]
		if block.tag == "page" {
			name, rest, _ := strings.Cut(string(body), "\x00")
			n.Kids, body = append(n.Kids, pair("id", strconv.Itoa(id)), pair("file", name)), []byte(strings.TrimLeft(rest, "\x00"))
		}
		for _, f := range block.fields {
			n.Kids = append(n.Kids, pair(f.name, strconv.Itoa(f.read(body))))
		}
		b.add(&n)
		if block.tag == "info" || block.tag == "common" {
			return
		}
		body = body[block.size:]
	}
}

func (f field) read(record []byte) int {
	switch at := record[f.offset:]; f.size {
	case 1:
		return int(at[0])
	case 2:
		return int(binary.LittleEndian.Uint16(at))
	case -2:
		return int(int16(binary.LittleEndian.Uint16(at)))
	default:
		return int(int32(binary.LittleEndian.Uint32(at)))
	}
}
