package render

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// slide scrolls without repainting. The canvas is made larger than the view, and the
// browser moves it; only the strip that comes into view is drawn. The pixels outside the
// view are not kept up to date, so nothing that happens there draws.
type slide struct {
	slackX, slackY int32 // by how much the canvas is larger; zero while it is not
	x, y           int32 // of the view, on the canvas

	scrolled bool  // since the last frame, and sliding saved or would have saved a full one
	wanted   int   // such frames in a row
	wasted   int   // full frames in a row, despite sliding
	speed    int32 // of the last scroll, in pixels
	retry    retry
}

// retry delays the next attempt at sliding after one has failed, since each resizes the canvas twice.
type retry struct {
	wait, backoff int   // frames
	changes       int   // of records in the frame that failed
	speed         int32 // of its scroll
	calmFrames    int   // in a row, with much less of either
}

// fail doubles the wait, so a crowd pays next to nothing for the attempts.
func (r *retry) fail(changes int, speed int32) {
	const shortest, longest = 120, 2048
	backoff := min(max(2*r.backoff, shortest), longest)
	*r = retry{wait: backoff, backoff: backoff, changes: changes, speed: speed}
}

// count is called for each frame. It ends the wait early once the likely cause of the failure has gone.
func (r *retry) count(changes int, speed int32) {
	const calmAfter = 8
	r.wait, r.calmFrames = max(r.wait-1, 0), r.calmFrames+1
	if !muchFewer(changes, r.changes) && 2*speed >= r.speed {
		r.calmFrames = 0
	}
	if r.calmFrames == calmAfter {
		r.wait = 0
	}
}

const (
	// slackDivisor is the visible size divided by the slack. More slack means fewer full frames, but a
	// larger canvas to present in each.
	slackDivisor = 8
	// slideAfter keeps a camera that moves just once from resizing the canvas.
	slideAfter  = 2
	giveUpAfter = 6
)

// watchSlide is called before the canvas compares its views. If the picture has mostly
// scrolled, it shifts the last frame's views and damage by the same distance.
func (p *Planner) watchSlide() {
	sl, s := &p.slide, &p.Canvas
	visible := s.Views[0].Box
	if visible != s.damage.Bounds() || p.Off.Sliding || p.Off.Partial || p.Resampled {
		if sl.slackX > 0 {
			s.damage.Fill("the canvas stopped sliding")
		}
		*sl = slide{}
		return
	}
	if s.damage.Full() {
		return
	}
	dx, dy := p.bestShift()
	if dx == 0 && dy == 0 {
		return
	}
	sl.scrolled = true
	if sl.slackX == 0 {
		return
	}
	if x, y := sl.x-dx, sl.y-dy; x < 0 || x > sl.slackX || y < 0 || y > sl.slackY {
		sl.x, sl.y = restartOffset(dx, sl.slackX), restartOffset(dy, sl.slackY)
		s.damage.Fill("the sliding canvas used up its margin")
		return
	}
	sl.x, sl.y = sl.x-dx, sl.y-dy
	s.damage, p.best, s.seen = p.best, s.damage, append(s.seen[:0], s.Views...)
}

// restartOffset returns the offset on the canvas that leaves the most slack in the direction of travel.
func restartOffset(moved, room int32) int32 {
	switch {
	case moved < 0:
		return room / 8
	case moved > 0:
		return room - room/8
	}
	return room / 2
}

// bestShift tries the distance by which each layer has scrolled, and returns the one that leaves the
// least damage, which it puts in p.best. It returns zero if each leaves a full frame, or it is too soon to try.
func (p *Planner) bestShift() (bestX, bestY int32) {
	s := &p.Canvas
	var lastX, lastY int32
	for i, now := range s.Views[:min(len(s.Views), len(s.seen))] {
		dx, dy := scrolled(s.seen[i], now)
		if dx == 0 && dy == 0 || dx == lastX && dy == lastY {
			continue
		}
		lastX, lastY, p.slide.speed = dx, dy, max(dx, -dx, dy, -dy)
		if p.slide.retry.wait > 0 {
			continue
		}
		p.tryShift(dx, dy)
		if !p.trial.Full() && (bestX == 0 && bestY == 0 || p.trial.Area() < p.best.Area()) {
			p.best, p.trial, bestX, bestY = p.trial, p.best, dx, dy
		}
	}
	return bestX, bestY
}

// scrolled returns how far a layer that shows something has moved over the view.
func scrolled(old, now View) (dx, dy int32) {
	if now.Tree == nil || now.Tree != old.Tree || now.Tree.Empty() || now.Projection.Unscrolled() != old.Projection.Unscrolled() ||
		!isPrecise(now.Projection) || !isPrecise(old.Projection) {
		return 0, 0
	}
	return int32(now.Projection.Offset.X - old.Projection.Offset.X), int32(now.Projection.Offset.Y - old.Projection.Offset.Y)
}

// tryShift puts in p.trial the damage of the picture once it has moved: the old, the strips
// that came in, and the layers that did not move with it.
func (p *Planner) tryShift(dx, dy int32) {
	s, visible := &p.Canvas, p.Canvas.damage.Bounds()
	p.trial.Resize(visible)
	p.trial.Hasty = s.damage.Hasty
	for _, strip := range visible.Without(visible.Add(dx, dy)) {
		p.trial.Add(strip)
	}
	for _, box := range s.damage.Boxes() {
		p.trial.Add(box.Add(dx, dy))
	}
	p.shifted = p.shifted[:0]
	for _, v := range s.seen {
		if v.Tree != nil || v.Effect != nil {
			v.Projection.Offset = v.Projection.Offset.Add(geom.V(dx, dy))
		}
		if !visible.In(v.Box) {
			v.Box, v.Spread.Within = v.Box.Add(dx, dy), v.Spread.Within.Add(dx, dy)
		}
		p.shifted = append(p.shifted, v)
	}
	compare(p.shifted, s.Views, &p.trial)
	if p.effects != nil {
		p.effects.damageUnscrolled(p.shifted, dx, dy)
	}
	clear(p.shifted)
}

// chooseSlide starts or ends sliding, before a frame is planned. Both resize the canvas.
func (p *Planner) chooseSlide() {
	sl, set := &p.slide, &p.Canvas.damage
	scrolled := sl.scrolled
	changes := p.store.Changes
	sl.scrolled = false
	sl.retry.count(changes, sl.speed)
	switch {
	case p.repainting:
	case sl.slackX == 0 && !scrolled:
		sl.wanted = 0
	case sl.slackX == 0:
		visible := set.Bounds()
		slackX, slackY := visible.X1/slackDivisor+1, visible.Y1/slackDivisor+1
		sl.wanted++
		if sl.wanted >= slideAfter && max(visible.X1+slackX, visible.Y1+slackY) <= p.MaxCanvas {
			sl.slackX, sl.slackY, sl.x, sl.y, sl.wasted = slackX, slackY, slackX/2, slackY/2, 0
			p.fullFrames = 0 // strips are cheap without a cache
			set.Fill("the canvas began to slide")
		}
	case !set.Full():
		sl.wasted = 0
	default:
		sl.wasted++
		if sl.wasted >= giveUpAfter {
			sl.retry.fail(changes, sl.speed)
			*sl = slide{retry: sl.retry, speed: sl.speed}
		}
	}
}

// placeOnCanvas converts the commands from an index on from the view's coordinates to the canvas's.
func (p *Planner) placeOnCanvas(from int) {
	p.shift(from, frame.Canvas, p.slide.x, p.slide.y)
	for i := range p.frame.Commands[from:] {
		if c := &p.frame.Commands[from+i]; c.Op != frame.OpTarget {
			c.ForCanvas = 1
		}
	}
}

// shift moves what the commands from an index on draw to a target.
func (p *Planner) shift(from int, target, dx, dy int32) {
	f := &p.frame
	for i := range f.Commands[from:] {
		c := &f.Commands[from+i]
		if c.Target != target {
			continue
		}
		c.Box = c.Box.Add(dx, dy)
		for j := range c.ProjectionCount {
			offset := &f.Projections[c.FirstProjection+j].Offset
			*offset = offset.Add(geom.V(dx, dy))
		}
	}
}
