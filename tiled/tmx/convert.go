package tmx

import (
	"bytes"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// convert gives an element the shape that it has in Tiled's JSON. Attributes
// keep their names, and elements that the model lacks are skipped.
func convert(e *element) tree.Node {
	n := object{Node: e.node}
	for i := range e.kids {
		kid := &e.kids[i]
		switch kid.name {
		case "tileset":
			n.addOrSet(e.name == "map", "tilesets", kid)
		case "object":
			n.addOrSet(e.name != "template", "objects", kid)
		case "layer", "imagelayer", "group":
			n.add("layers", layer(kid))
		case "objectgroup":
			if e.name == "tile" {
				n.set(kid.name, convert(kid))
			} else {
				n.add("layers", layer(kid))
			}
		case "tile":
			n.add("tiles", convert(kid))
		case "tileoffset", "grid":
			n.set(kid.name, kid.node)
		case "animation":
			n.set(kid.name, list(kid, "frame", convert))
		case "properties":
			for _, p := range list(kid, "property", property).Kids {
				n.add(kid.name, p)
			}
		case "image":
			n.image(kid)
		case "data":
			n.data(kid)
		case "ellipse", "capsule", "point":
			n.set(kid.name, member("", "true", kid.node.Line))
		case "polygon", "polyline":
			n.set(kid.name, points(kid))
		case "text":
			style := object{Node: kid.node}
			style.set("text", content(kid))
			n.set(kid.name, style.Node)
		}
	}
	n.Kids = append(n.Kids, n.lists...)
	return n.Node
}

// An object is a node being filled. Its lists stay apart until it is done, so
// that finding one takes the same time however many members there are.
type object struct {
	tree.Node
	lists []tree.Node
}

func (o *object) set(key string, value tree.Node) {
	value.Key = []byte(key)
	o.Kids = append(o.Kids, value)
}

func (o *object) add(key string, item tree.Node) {
	for i := range o.lists {
		if l := &o.lists[i]; string(l.Key) == key {
			l.Kids = append(l.Kids, item)
			return
		}
	}
	o.lists = append(o.lists, tree.Node{Kind: tree.Array, Line: item.Line, Key: []byte(key), Kids: []tree.Node{item}})
}

// addOrSet adds to a list if many is true. A template has a single object and tileset instead.
func (o *object) addOrSet(many bool, key string, e *element) {
	if many {
		o.add(key, convert(e))
	} else {
		o.set(e.name, convert(e))
	}
}

// take copies an attribute of another element.
func (o *object) take(key string, from *element, attribute string) {
	if value := from.node.Get(attribute); value != nil {
		o.set(key, *value)
	}
}

func (o *object) image(e *element) {
	o.take("image", e, "source")
	o.take("imagewidth", e, "width")
	o.take("imageheight", e, "height")
	o.take("transparentcolor", e, "trans")
	for i := range e.kids {
		if e.kids[i].name == "data" {
			o.set("imagedata", content(&e.kids[i]))
		}
	}
}

func (o *object) data(e *element) {
	o.take("encoding", e, "encoding")
	o.take("compression", e, "compression")
	chunks := list(e, "chunk", func(c *element) tree.Node {
		chunk := object{Node: c.node}
		chunk.set("data", cells(c))
		return chunk.Node
	})
	data := cells(e)
	if len(chunks.Kids) > 0 {
		o.set("chunks", chunks)
	} else if len(bytes.TrimSpace(data.Text)) > 0 {
		o.set("data", data)
	}
}

func member(key, value string, line int) tree.Node {
	return tree.Node{Kind: tree.String, Line: line, Key: []byte(key), Text: []byte(value)}
}

func content(e *element) tree.Node {
	return tree.Node{Kind: tree.String, Line: e.textLine, Text: e.text}
}

func cells(e *element) tree.Node {
	if e.cells != nil {
		return tree.Node{Kind: tree.Cells, Line: e.textLine, Text: e.cells}
	}
	return content(e)
}

func list(e *element, name string, each func(*element) tree.Node) tree.Node {
	n := tree.Node{Kind: tree.Array, Line: e.node.Line}
	for i := range e.kids {
		if e.kids[i].name == name {
			n.Kids = append(n.Kids, each(&e.kids[i]))
		}
	}
	return n
}

func layer(e *element) tree.Node {
	n := object{Node: convert(e)}
	kind := e.name
	if kind == "layer" {
		kind = "tilelayer"
	}
	n.set("type", member("", kind, n.Line))
	// Image layers once had their offset in x and y.
	if kind == "imagelayer" && n.Get("offsetx") == nil && n.Get("offsety") == nil {
		n.take("offsetx", e, "x")
		n.take("offsety", e, "y")
	}
	return n.Node
}

// property converts a <property>, or an <item> of a list.
func property(e *element) tree.Node {
	n := object{Node: e.node}
	switch kind := n.Get("type").String(); {
	case kind == "list":
		n.set("value", list(e, "item", property))
	case kind == "class":
		if members := convert(e); members.Get("properties") != nil {
			n.set("value", *members.Get("properties"))
		}
	case n.Get("value") == nil: // a string of several lines
		n.set("value", content(e))
	}
	return n.Node
}

func points(e *element) tree.Node {
	line := e.node.Line
	n := tree.Node{Kind: tree.Array, Line: line}
	for pair := range strings.FieldsSeq(e.node.Get("points").String()) {
		x, y, _ := strings.Cut(pair, ",")
		if x == "" || y == "" {
			// Not an object, so the builder reports it.
			n.Kids = append(n.Kids, member("", pair, line))
			continue
		}
		n.Kids = append(n.Kids, tree.Node{Kind: tree.Object, Line: line, Kids: []tree.Node{member("x", x, line), member("y", y, line)}})
	}
	return n
}
