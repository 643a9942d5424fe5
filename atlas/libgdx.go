package atlas

import (
	"image"
	"math"
	"sort"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// readLibGDX reads the text format of libGDX and Spine. A line without a colon names a
// region, or a page if it follows a blank line. The lines after it are its properties.
func (p *plan) readLibGDX(file, text string) error {
	f, first := &fieldReader{file: file, untyped: true}, len(p.regions)
	var entry *tree.Node
	isPage, number := true, 0
	finish := func() {
		if entry == nil {
			return
		}
		if isPage {
			p.addPage(f, entry, string(entry.Key))
			p.pages[len(p.pages)-1].premultiplied = entry.Get("pma").String() == "true"
		} else {
			p.addRegion(f, entry, readLibGDXRegion(f, entry))
		}
		entry, isPage = nil, false
	}
	for ; len(text) > 0 && f.err == nil; number++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		key, value, isProperty := strings.Cut(line, ":")
		n := tree.Node{Kind: tree.String, Line: number + 1, Key: []byte(strings.Trim(key, " \t")), Text: []byte(strings.Trim(value, " \t"))}
		switch {
		case isProperty && entry != nil:
			entry.Kids = append(entry.Kids, n)
		case isProperty: // libGDX ignores properties before the first page
		case len(n.Key) == 0:
			finish()
			isPage = true
		default:
			finish()
			entry = &n
		}
	}
	finish()
	if len(p.regions) == first {
		f.fail(&tree.Node{Line: number}, "not a libGDX atlas: it has no regions")
	}
	p.tagIndexedRegions(first)
	return f.err
}

func readLibGDXRegion(f *fieldReader, n *tree.Node) region {
	// Since libGDX 1.9.13, "bounds" and "offsets" each join two of the older properties.
	pairs := func(joined, first, second string) (a, b image.Point) {
		if n.Get(joined) != nil {
			v := readNumbers(f, n.Get(joined), 4)
			return image.Pt(v[0], v[1]), image.Pt(v[2], v[3])
		}
		v, w := readNumbers(f, n.Get(first), 2), readNumbers(f, n.Get(second), 2)
		return image.Pt(v[0], v[1]), image.Pt(w[0], w[1])
	}
	c := newRegion(pairs("bounds", "xy", "size"))
	c.Name, c.number = string(n.Key), -1
	if n.Get("bounds") == nil && (n.Get("xy") == nil || n.Get("size") == nil) || c.size.X < 0 || c.size.Y < 0 {
		f.fail(n, "region "+strconv.Quote(c.Name)+` needs "bounds", or "xy" and "size", with a size that is not negative`)
	}
	c.trimOffset, c.sourceSize = pairs("offsets", "offset", "orig")
	c.trimOffset.Y = c.sourceSize.Y - c.size.Y - c.trimOffset.Y // the file counts from the bottom
	if n.Get("index") != nil {
		c.number = f.integer(n, "index", -1, math.MaxInt32)
	}
	switch rotate := n.Get("rotate"); rotate.String() { // counterclockwise
	case "", "false", "0":
	case "true", "90":
		c.quarterTurns = 3
	case "180":
		c.quarterTurns = 2
	case "270":
		c.quarterTurns = 1
	default:
		f.fail(rotate, `"rotate" is `+rotate.String()+", and must be true, false, 90, 180 or 270")
	}
	return c
}

// readNumbers reads a property's list of numbers. A missing property gives zeros.
func readNumbers(f *fieldReader, n *tree.Node, count int) (numbers [4]int) {
	if n == nil {
		return numbers
	}
	rest := n.String()
	if strings.Count(rest, ",") != count-1 {
		f.fail(n, strconv.Quote(string(n.Key))+" must be "+strconv.Itoa(count)+" numbers")
		return numbers
	}
	for i := range count {
		var word string
		word, rest, _ = strings.Cut(rest, ",")
		numbers[i] = int(f.numberIn(&tree.Node{Line: n.Line, Key: n.Key, Text: []byte(word)}, -maxSide, maxSide))
	}
	return numbers
}

// tagIndexedRegions makes a tag of the regions that share a name and differ by their index. Each
// region gets back the name that its image had before packing. The name without an index is an alias
// of the first region.
func (p *plan) tagIndexedRegions(first int) {
	var names []string
	groups := map[string]byIndex{}
	for i := first; i < len(p.regions); i++ {
		if c := &p.regions[i]; c.number >= 0 {
			if groups[c.Name] == nil {
				names = append(names, c.Name)
			}
			groups[c.Name] = append(groups[c.Name], indexed{c.number, i})
			c.Name += "_" + strconv.Itoa(c.number)
		}
	}
	for _, name := range names {
		t := tagPlan{name: name}
		sort.Stable(groups[name])
		for _, region := range groups[name] {
			t.steps = append(t.steps, tagStep{frame: region.frame})
		}
		p.tags, p.aliases = append(p.tags, t), append(p.aliases, alias{name, t.steps[0].frame})
	}
}

type indexed struct{ index, frame int }

// byIndex uses package sort, since package slices adds a copy of its sort to the download for each type.
type byIndex []indexed

func (s byIndex) Len() int           { return len(s) }
func (s byIndex) Less(i, j int) bool { return s[i].index < s[j].index }
func (s byIndex) Swap(i, j int)      { s[i], s[j] = s[j], s[i] }
