package render

import "github.com/drowse-engine/drowse/internal/engine/frame"

// PlanApart describes a frame that only draws some boxes of views, whose first fills a new target. The frame then
// fills a second target of one pixel with white. The next frame drops both.
func (p *Planner) PlanApart(views []View, boxes []frame.Box) (f *frame.Frame, picture, witness int32) {
	picture, witness = p.newTarget(), p.newTarget()
	usual := p.texturing.plan
	p.texturing.plan = func(*Planner) {
		pixel := frame.Box{X1: 1, Y1: 1}
		p.frame.Commands = append(p.frame.Commands, frame.Command{Op: frame.OpTarget, Target: picture, Box: views[0].Box})
		p.boxes = append(p.boxes, boxes...)
		p.drawBoxes(picture, views, nil)
		p.frame.Commands = append(p.frame.Commands,
			frame.Command{Op: frame.OpTarget, Target: witness, Box: pixel}, frame.Command{Op: frame.OpClear, Target: witness, Box: pixel, Color: frame.White})
	}
	f = p.Plan(false)
	p.texturing.plan, p.dropped = usual, append(p.dropped, picture, witness)
	return f, picture, witness
}
