package flex

import "github.com/drowse-engine/drowse/geom"

// Align is ui.Align.
type Align uint8

// The alignments.
const (
	Auto Align = iota
	Start
	Center
	End
	Stretch
	Spread
)

func (a Align) fraction() float32 {
	switch a {
	case Center:
		return 0.5
	case End:
		return 1
	default:
		return 0
	}
}

// resolve returns how an item lies in its cell: as it says, or else as its box says, or else by default.
func resolve(own, ofBox Align, stretches bool) Align {
	switch {
	case own != Auto && own != Spread:
		return own
	case ofBox != Auto && ofBox != Spread:
		return ofBox
	case stretches:
		return Stretch
	default:
		return Center
	}
}

func (b *Box) alignX(child *Item) Align {
	if b.kind == Row { // the row has shared out the widths
		return resolve(child.rules.AlignX, Auto, true)
	}
	return resolve(child.rules.AlignX, b.style.AlignX, b.kind != Stack || child.Fills)
}

func (b *Box) alignY(child *Item) Align {
	if b.kind == Column {
		return resolve(child.rules.AlignY, Auto, true)
	}
	return resolve(child.rules.AlignY, b.style.AlignY, child.Fills)
}

// widthIn returns a child's width in its cell. Not even a fixed width is kept in a narrower cell.
func (b *Box) widthIn(child *Item) float32 {
	room, width := child.cell.Size().X, child.widths.Want
	if b.alignX(child) == Stretch {
		width = limit(Exactly(room), child.rules.Size.X, child.rules.Min.X, child.rules.Max.X).Want
	}
	return max(min(width, room), child.rules.Min.X)
}

func (b *Box) placeInCell(child *Item) {
	room, width := child.cell.Size(), b.widthIn(child)
	heights, alignY := child.Heights(width), b.alignY(child)
	height := min(heights.Want, room.Y)
	if alignY == Stretch {
		height = limit(Exactly(room.Y), child.rules.Size.Y, child.rules.Min.Y, child.rules.Max.Y).Want
	}
	size := geom.Vec{X: width, Y: max(height, heights.Min)}
	inset := geom.Vec{X: offset(room.X-size.X, b.alignX(child)), Y: offset(room.Y-size.Y, alignY)}
	corner := child.cell.Min.Add(inset).Add(b.corner).Add(b.style.Padding.Min).Round()
	child.Place(geom.Rect{Min: corner, Max: corner.Add(size)})
}

// offset returns where something begins in its cell. What cannot stretch is centered, and what is too
// large overflows at the end, where scrolling can reach it.
func offset(spare float32, align Align) float32 {
	if align == Stretch {
		align = Center
	}
	return round(float64(max(spare, 0) * align.fraction()))
}
