// Package tmx lets package tiled read XML: .tmx maps, .tsx tilesets and .tx
// templates. It is a separate package so that a game that uses JSON does not download it.
package tmx

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strconv"

	"github.com/drowse-engine/drowse/internal/engine/format/tree"
	"github.com/drowse-engine/drowse/tiled"
)

// Format returns the value for [tiled.Options.Formats].
func Format() tiled.Format { return tiled.Format{XML: parse} }

// An element is an XML element. Its attributes are the members of node.
type element struct {
	name     string
	node     tree.Node
	text     []byte
	textLine int
	kids     []element
	cells    []byte // the gids of its <tile> children, as CSV
}

type parser struct {
	*xml.Decoder
	limit int
}

func parse(data []byte, depthLimit int) (*tree.Node, error) {
	p := parser{xml.NewDecoder(bytes.NewReader(data)), depthLimit}
	p.CharsetReader = func(string, io.Reader) (io.Reader, error) { return nil, errors.New("save the file as UTF-8") }
	var document element
	err := p.content(&document, 0)
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return nil, &tree.Error{Line: syntax.Line, Cause: "broken XML: " + syntax.Msg}
	}
	if !errors.Is(err, io.EOF) {
		return nil, &tree.Error{Line: p.line(), Cause: err.Error()}
	}
	if n := len(document.kids); n != 1 {
		return nil, &tree.Error{Line: p.line(), Cause: "broken XML: expected one root element, found " + strconv.Itoa(n)}
	}
	root := convert(&document.kids[0])
	root.Kids = append(root.Kids, member("type", document.kids[0].name, root.Line))
	return &root, nil
}

func (p parser) line() int {
	line, _ := p.InputPos()
	return line
}

// content reads up to the end of e, which for the document is io.EOF.
func (p parser) content(e *element, depth int) error {
	e.textLine = p.line()
	if err := tree.TooDeep(depth, p.limit, e.textLine); err != nil {
		return err
	}
	for {
		line := p.line()
		token, err := p.Token()
		if err != nil {
			return err
		}
		switch t := token.(type) {
		case xml.CharData:
			e.text = append(e.text, t...)
		case xml.EndElement:
			return nil
		case xml.StartElement:
			if t.Name.Local == "tile" && (e.name == "data" || e.name == "chunk") {
				e.cells = appendCell(e.cells, t)
				err = p.Skip()
			} else {
				e.kids = append(e.kids, newElement(t, line))
				err = p.content(&e.kids[len(e.kids)-1], depth+1)
			}
			if err != nil {
				return err
			}
		}
	}
}

func newElement(start xml.StartElement, line int) element {
	e := element{name: start.Name.Local, node: tree.Node{Kind: tree.Object, Line: line}}
	for _, a := range start.Attr {
		e.node.Kids = append(e.node.Kids, member(a.Name.Local, a.Value, line))
	}
	return e
}

// appendCell stores a <tile> of the oldest encoding as CSV, which avoids an element for every cell.
func appendCell(csv []byte, tile xml.StartElement) []byte {
	gid := "0"
	for _, a := range tile.Attr {
		if a.Name.Local == "gid" {
			gid = a.Value
		}
	}
	return append(append(csv, gid...), ',')
}
