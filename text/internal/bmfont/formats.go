package bmfont

import (
	"bytes"
	"errors"
	"strconv"

	"github.com/drowse-engine/drowse/internal/engine/format/assetfile"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// Is reports whether data looks like a BMFont description in any format. All JSON counts as one.
func Is(data []byte) bool {
	if bytes.HasPrefix(data, []byte(binaryMark)) {
		return true
	}
	head := assetfile.Text(data[:min(len(data), 1<<20)]) // "info" may list every character
	start := bytes.TrimLeft(head, " \t\n")
	return assetfile.IsJSON(head) || bytes.HasPrefix(start, []byte("info")) || !bytes.Contains(head, []byte{0}) &&
		(bytes.Contains(head, []byte("<common")) || bytes.Contains(head, []byte("common lineHeight")) || bytes.HasPrefix(start, []byte("common")))
}

// Parse reads a description in any format.
func Parse(data []byte) (*Font, error) {
	b := newBuilder()
	if bytes.HasPrefix(data, []byte(binaryMark)) {
		b.readBinary(data)
	} else if text := assetfile.Text(data); assetfile.IsJSON(text) {
		b.readJSON(text)
	} else {
		b.readText(text)
	}
	if b.err != nil {
		return nil, b.err
	}
	return b.font, b.font.check()
}

// readText reads the text format and the XML format.
func (b *builder) readText(text []byte) {
	open := assetfile.IsXML(text)
	declared, found := 0, 0
	for records := tree.NewRecords(text, open); b.err == nil && records.Next(); {
		n := &records.Node
		switch string(n.Key) {
		case "chars":
			declared = b.optional(n, "count")
		case "char":
			found++
		case "/font":
			open = false
		}
		b.add(n)
	}
	// Some exporters count one too many, for the replacement glyph.
	if found < declared-1 || open {
		b.fail(nil, "the file is cut short, after "+strconv.Itoa(found)+" characters")
	}
}

// readJSON reads the format of load-bmfont, which SnowB and msdf-bmfont-xml write too.
func (b *builder) readJSON(text []byte) {
	root, err := tree.ParseJSON(text, 0)
	if syntax, ok := errors.AsType[*tree.Error](err); ok {
		b.fail(&tree.Node{Line: syntax.Line}, syntax.Cause)
		return
	}
	if root.Get("atlas") != nil && root.Get("chars") == nil {
		b.readAtlasGen(root)
		return
	}
	for _, key := range [...]string{"distanceField", "info", "common"} {
		if n := root.Get(key); n != nil {
			b.add(n)
		}
	}
	if root.Get("chars") == nil {
		b.fail(nil, `this JSON is not a BMFont: it has no "chars"`)
	}
	for _, list := range [...]string{"pages", "chars", "kernings"} {
		items := root.Get(list)
		for i := 0; items != nil && i < len(items.Kids) && b.err == nil; i++ {
			n := items.Kids[i]
			n.Key = []byte(list[:len(list)-1])
			if n.Kind == tree.String { // a page is only its name
				n.Kids = []tree.Node{pair("id", strconv.Itoa(i)), pair("file", n.String())}
			}
			b.add(&n)
		}
	}
}

func pair(key, value string) tree.Node {
	return tree.Node{Kind: tree.String, Key: []byte(key), Text: []byte(value)}
}
