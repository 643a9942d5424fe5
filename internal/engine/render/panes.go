package render

import "github.com/drowse-engine/drowse/internal/engine/frame"

// panes chooses, frame by frame, between presenting the whole canvas and presenting only the
// squares of a grid that have changed. Costs are in device pixels composited. Whatever has a
// price, such as getting the renderer ready, is done once it would have saved or wasted that much.
type panes struct {
	side, columns int32
	view          frame.Box
	touched       []int32 // for each square, the last frame that damaged it
	now           int32   // counts the frames
	lastWhole     int32   // the squares that were touched after it are on the page as panes
	standing      int     // how many those are
	fresh         []frame.Box

	credit int  // what panes have lately saved, or would have
	chosen bool // since the credit was high, and until it is used up
	rent   int  // what idle panes have cost since the last whole frame

	ready  bool  // the renderer is
	saved  int64 // what panes would have saved while it was not
	wasted int   // what keeping it ready has cost since the last pane
	upkeep int   // what the last frame's uploads and targets cost, or would have cost, a second time
	losses int   // of the renderer while it was ready
}

// The costs were measured with Chromium's software compositor.
const (
	// paneCost is for handing one pane to the page, besides its pixels, and idleCost for
	// leaving it there for a frame.
	paneCost, idleCost = 275_000, 30_000
	// readyCost is for making a context and compiling its shaders.
	readyCost = 8_000_000
	// standbyCost is for keeping that context through a frame that does not use it.
	standbyCost = 8_000
	// recentFrames is how long after it was touched a square is likely to have its pane still.
	recentFrames = 120
	// maxPaneBytes bounds the textures of which a renderer keeps a second copy.
	maxPaneBytes = 128 << 20
)

// choosePanes fills in the panes of a frame whose damage is known, and returns what else
// it has to repaint for them.
func (p *Planner) choosePanes() []frame.Box {
	ps, f := &p.panes, &p.frame
	if p.PanePresenter == nil {
		return nil
	}
	ps.now++
	whole := devicePixels(f, f.View.Area())
	cost := 2 * whole
	if p.alignPanes() {
		cost = ps.touch(f, whole, p.Canvas.Views[0].Color.Alpha() < 1)
	}
	saving := whole - min(cost, 2*whole)
	ps.credit = min(max(ps.credit+saving, 0), 4*whole)
	ps.chosen = ps.credit >= whole+whole/2 || ps.chosen && ps.credit > 0
	wanted := ps.chosen && cost < 2*whole
	if wanted && !p.PanePresenter.CanShowPanes() {
		wanted, ps.chosen, ps.credit, ps.saved = false, false, 0, 0
	}
	ps.rent += idleCost * max(ps.standing-len(f.Panes), 0)
	if wanted && ps.ready && ps.rent < 2*whole {
		ps.wasted = 0
		return ps.fresh
	}
	if !ps.ready {
		ps.saved = max(ps.saved+int64(saving), 0)
	}
	f.Panes, ps.lastWhole, ps.standing, ps.rent = f.Panes[:0], ps.now, 0, 0
	return nil
}

func devicePixels(f *frame.Frame, area int) int { return int(float32(area) * f.Enlarge * f.Enlarge) }

// alignPanes lays the grid over the canvas, and reports whether this frame could be shown as panes.
func (p *Planner) alignPanes() bool {
	ps, f := &p.panes, &p.frame
	moved := f.View != ps.view
	ps.view = f.View
	if moved || p.Full() || p.Resampled {
		return false
	}
	side := p.PanePresenter.PaneSide(f.Enlarge)
	if side == 0 {
		return false
	}
	columns := (f.Width + side - 1) / side
	squares := int(columns * ((f.Height + side - 1) / side))
	if side != ps.side || columns != ps.columns || squares != len(ps.touched) {
		ps.side, ps.columns, ps.touched = side, columns, make([]int32, squares)
		return ps.standing == 0
	}
	return true
}

// touch lists the squares that the damage touches as the frame's panes, and returns their cost.
func (ps *panes) touch(f *frame.Frame, whole int, transparent bool) (cost int) {
	ps.fresh = ps.fresh[:0]
	side, strangers := ps.side, 0
	for _, box := range f.Damage {
		box = box.Add(f.View.X0, f.View.Y0)
		for row := box.Y0 / side; row*side < box.Y1; row++ {
			for column := box.X0 / side; column*side < box.X1; column++ {
				last := &ps.touched[row*ps.columns+column]
				if *last == ps.now {
					continue
				}
				square := frame.Box{X1: side, Y1: side}.Add(column*side, row*side)
				f.Panes = append(f.Panes, square)
				if *last <= ps.lastWhole {
					ps.fresh = append(ps.fresh, square.Intersect(f.View).Add(-f.View.X0, -f.View.Y0))
				}
				if *last == 0 || ps.now-*last > recentFrames {
					strangers++
				}
				*last = ps.now
			}
		}
	}
	ps.standing += len(ps.fresh)
	cost = ps.upkeep + (paneCost+devicePixels(f, int(side*side)))*(len(f.Panes)+strangers)
	if transparent && strangers > 0 { // the canvas is erased under a new pane, and so presented too
		cost += whole
	}
	return cost
}

// keepPanesReady ends a frame. It gets the renderer ready for panes, or lets it stop paying for that.
func (p *Planner) keepPanesReady() {
	ps, f := &p.panes, &p.frame
	f.PanesReady = ps.ready
	if p.PanePresenter == nil {
		return
	}
	ps.upkeep = 0
	for _, u := range f.Uploads {
		ps.upkeep += len(u.Words)
	}
	for i := range f.Commands {
		if c := &f.Commands[i]; c.ForCanvas == 0 && c.Op != frame.OpTarget {
			ps.upkeep += c.Box.Area()
		}
	}
	atlas, targets := p.TextureBytes()
	price, fits := readyCost+(atlas+targets)/16, atlas+targets <= maxPaneBytes
	switch {
	case !ps.ready && fits && ps.chosen && ps.saved >= int64(price)<<ps.losses:
		ps.ready, ps.saved, ps.wasted = true, 0, 0
		p.resend()
	case ps.ready:
		if len(f.Panes) == 0 {
			ps.wasted += standbyCost + ps.upkeep
		}
		ps.ready = fits && ps.wasted < price
	}
}

// lose starts again from whole frames. Each loss doubles the wait, since a second context may be what the device lacks memory for.
func (ps *panes) lose() {
	losses := ps.losses
	if ps.ready {
		losses = min(losses+1, 20)
	}
	*ps = panes{losses: losses}
}
