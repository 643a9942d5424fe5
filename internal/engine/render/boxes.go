package render

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// addBoxes adds to those that drawBoxes will repaint, leaving out what is there already.
func (p *Planner) addBoxes(boxes []frame.Box) {
	for _, box := range boxes {
		p.addBox(box, 0)
	}
}

// addBox adds a box that overlaps none of the first few.
func (p *Planner) addBox(b frame.Box, checked int) {
	for i, old := range p.boxes[checked:] {
		if old.X0 < b.X1 && b.X0 < old.X1 && old.Y0 < b.Y1 && b.Y0 < old.Y1 {
			for _, part := range b.Without(old) {
				if !part.Empty() {
					p.addBox(part, checked+i+1)
				}
			}
			return
		}
	}
	p.boxes = append(p.boxes, b)
}

// drawBoxes repaints the added boxes of a target. They do not overlap, so all can be cleared first.
// A driver may wait for a draw to finish before it clears, which would make a hundred boxes cost more than a full frame.
func (p *Planner) drawBoxes(target int32, views []View, caches []*cache) {
	f := &p.frame
	first := len(f.Commands)
	if p.cutStrips != nil {
		p.cutStrips(p, views)
	}
	for _, box := range p.boxes {
		from := len(f.Commands)
		p.draw(target, box, views, caches)
		to := from
		for to < len(f.Commands) && f.Commands[to].Op == frame.OpClear && f.Commands[to].Target == target {
			to++
		}
		p.clears = append(p.clears, f.Commands[from:to]...)
		f.Commands = slices.Delete(f.Commands, from, to)
	}
	f.Commands = append(f.Commands, p.clears...)
	copy(f.Commands[first+len(p.clears):], f.Commands[first:])
	copy(f.Commands[first:], p.clears)
	p.boxes, p.clears = p.boxes[:0], p.clears[:0]
}
