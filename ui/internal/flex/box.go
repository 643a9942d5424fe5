package flex

import "github.com/drowse-engine/drowse/geom"

// Kind is how a box arranges its children.
type Kind uint8

// The kinds.
const (
	Column Kind = iota
	Row
	Grid
	Stack
)

// Style is a box's settings. Its lengths are whole and finite, and only Gap may be negative.
type Style struct {
	Kind Kind
	// Padding has the left and top in Min, and the right and bottom in Max.
	Padding        geom.Rect
	Gap            float32
	AlignX, AlignY Align
	Wrap, Overlap  bool
	ColumnBelow    float32
	Columns        int
	ColumnWidth    float32
}

// Box is the content of an item that has children. It puts them into lines of cells.
type Box struct {
	// Frame moves and resizes the box's own node. It returns the box's corner in its children's coordinates.
	Frame func(r geom.Rect) (corner geom.Vec)
	// Children are the items that take part. Invalidate the box's item after changing them.
	Children []*Item

	tree   *Tree
	style  Style
	kind   Kind // Style.Kind, unless a row has become a column
	corner geom.Vec
	widest widest
	widths Span // of the children together
	lines  []slot
	ends   []int // of each line, in Children
	slots  []slot
}

// NewBox returns an empty box.
func NewBox(tree *Tree, frame func(geom.Rect) geom.Vec) *Box { return &Box{tree: tree, Frame: frame} }

// SetStyle changes the style, and reports whether it differs.
func (b *Box) SetStyle(style Style) (changed bool) {
	changed, b.style = b.style != style, style
	return changed
}

func (b *Box) padding() geom.Vec { return b.style.Padding.Min.Add(b.style.Padding.Max) }

// overlaps reports whether the box is now of a kind, and lets its children overlap.
func (b *Box) overlaps(kind Kind) bool { return b.style.Overlap && b.kind == kind }

// gapIn returns the gap between some slots, which is narrowed so that they fit a length if they may overlap.
func (b *Box) gapIn(kind Kind, slots []slot, room float32) float32 {
	if !b.overlaps(kind) || len(slots) < 2 {
		return b.style.Gap
	}
	for i := range slots {
		room -= slots[i].Want
	}
	return min(b.style.Gap, room/float32(len(slots)-1))
}

func (b *Box) measureChildren() {
	b.tree.Visited += len(b.Children)
	for i, child := range b.Children {
		child.index = i
	}
	b.widest.reset(b.Children)
	if b.style.Kind == Row {
		b.widths = wanted(b.widthSlots(b.Children), b.style.Gap, b.style.Overlap)
	}
}

// absorb reports whether a child that has been measured again leaves every cell as it is.
func (b *Box) absorb(child *Item, widths, heights Span) bool {
	if child.widths != widths {
		if b.style.Kind == Row {
			return false
		}
		b.widest.set(child.index, child.widths)
	}
	return child.Heights(b.widthIn(child)) == heights
}

// Widths implements Content.
func (b *Box) Widths() Span {
	s, style := b.widest.span(), &b.style
	switch style.Kind {
	case Row:
		if style.Wrap || style.ColumnBelow > 0 {
			s.Want = b.widths.Want
		} else {
			s = b.widths
		}
	case Grid:
		n := float32(max(style.Columns, 1))
		if style.ColumnWidth > 0 {
			if style.Columns == 0 {
				n = float32(max(len(b.Children), 1))
			}
			s.Want = max(s.Want, style.ColumnWidth)*n + style.Gap*(n-1)
		} else {
			s = Span{s.Min * n, s.Want * n}.plus(style.Gap * (n - 1))
		}
	default:
	}
	return s.plus(b.padding().X)
}

// Heights implements Content. It also settles the cells' widths.
func (b *Box) Heights(width float32) Span {
	b.tree.Visited += len(b.Children)
	b.kind = b.style.Kind
	if b.kind == Row && width < b.style.ColumnBelow {
		b.kind = Column
	}
	inner := max(width-b.padding().X, 0)
	b.lines, b.ends = b.lines[:0], b.ends[:0]
	for first := 0; first < len(b.Children); {
		line := b.nextLine(b.Children[first:], inner)
		first += len(line)
		b.lines, b.ends = append(b.lines, b.lineSlot(line)), append(b.ends, first)
	}
	return wanted(b.lines, b.style.Gap, b.overlaps(Column)).plus(b.padding().Y)
}

// Place implements Content.
func (b *Box) Place(r geom.Rect) {
	b.corner = b.Frame(r)
	room := max(r.Size().Y-b.padding().Y, 0)
	if b.kind == Stack || b.kind == Row && !b.style.Wrap {
		for i := range b.lines {
			b.lines[i].start, b.lines[i].end = 0, room
		}
	} else {
		share(b.lines, room, b.gapIn(Column, b.lines, room), b.style.AlignY)
	}
	first := 0
	for i, line := range b.lines {
		for _, child := range b.Children[first:b.ends[i]] {
			child.cell.Min.Y, child.cell.Max.Y = line.start, line.end
			b.placeInCell(child)
		}
		first = b.ends[i]
	}
}
