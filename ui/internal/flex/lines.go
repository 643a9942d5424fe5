package flex

// nextLine returns the children that go into the next line, and gives their cells their widths.
func (b *Box) nextLine(rest []*Item, room float32) []*Item {
	switch b.kind {
	case Row:
		return b.rowLine(rest, room)
	case Grid:
		return b.gridLine(rest, room)
	case Column:
		rest = rest[:1]
	default:
	}
	for _, child := range rest {
		child.cell.Min.X, child.cell.Max.X = 0, room
	}
	return rest
}

func (b *Box) rowLine(line []*Item, room float32) []*Item {
	if b.style.Wrap {
		used := line[0].widths.Want
		for i := 1; i < len(line); i++ {
			used += b.style.Gap + line[i].widths.Want
			if used > room {
				line = line[:i]
			}
		}
	}
	slots := b.widthSlots(line)
	share(slots, room, b.gapIn(Row, slots, room), b.style.AlignX)
	for i, child := range line {
		child.cell.Min.X, child.cell.Max.X = slots[i].start, slots[i].end
	}
	return line
}

func (b *Box) gridLine(rest []*Item, room float32) []*Item {
	style, columns := &b.style, max(b.style.Columns, 1)
	if style.ColumnWidth > 0 {
		columns = max(int((room+style.Gap)/(style.ColumnWidth+style.Gap)), 1)
		if style.Columns > 0 {
			columns = min(columns, style.Columns)
		}
	}
	line, step := rest[:min(columns, len(rest))], float64(room+style.Gap)/float64(columns)
	for i, child := range line {
		child.cell.Min.X = round(step * float64(i))
		child.cell.Max.X = max(round(step*float64(i+1))-style.Gap, child.cell.Min.X)
	}
	return line
}

func (b *Box) widthSlots(line []*Item) []slot {
	b.slots = b.slots[:0]
	for _, child := range line {
		rules := &child.rules
		b.slots = append(b.slots, slot{Span: child.widths, most: rules.Max.X, grow: growth(rules.Grow, rules.Size.X, b.style.AlignX)})
	}
	return b.slots
}

func (b *Box) lineSlot(line []*Item) (s slot) {
	for _, child := range line {
		s.Span = s.union(child.Heights(b.widthIn(child)))
	}
	if rules := &line[0].rules; b.kind == Column {
		s.most, s.grow = rules.Max.Y, growth(rules.Grow, rules.Size.Y, b.style.AlignY)
	} else {
		s.grow = growth(0, 0, b.style.AlignY)
	}
	return s
}

// growth returns a slot's weight. A box that stretches its children lets all of them grow.
func growth(grow, fixedSize float32, align Align) float32 {
	switch {
	case fixedSize > 0:
		return 0
	case grow == 0 && align == Stretch:
		return 1
	default:
		return grow
	}
}
