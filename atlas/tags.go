package atlas

import (
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// tagPlan lists a tag's frames by their places in the atlas or, since those may lie in a file
// that is yet to be read, by name.
type tagPlan struct {
	place
	name, alias string
	slots       []slot
	names       []string
	once        bool
}

// slot is a step of a tag: a frame, or a blank of that frame's size and duration.
type slot struct {
	frame int
	blank bool
}

func (p *plan) reserve(f *fields, n *tree.Node, frames int) bool {
	if p.tagFrames += frames; p.tagFrames > maxTagFrames {
		f.fail(n, "the tags are over the limit of "+strconv.Itoa(maxTagFrames)+" frames in all")
	}
	return f.err == nil
}

func (a *Atlas) makeTags(plans []tagPlan) error {
	for _, plan := range plans {
		for _, name := range plan.names {
			at, ok := a.frameAt[name]
			if !ok {
				return plan.fail("animation " + strconv.Quote(plan.name) + " needs the frame " + strconv.Quote(name) + ", which is not in the atlas")
			}
			plan.slots = append(plan.slots, slot{frame: at})
		}
		frames, durations := make([]Frame, len(plan.slots)), make([]time.Duration, len(plan.slots))
		for i, s := range plan.slots {
			if frames[i], durations[i] = a.frames[s.frame], a.frames[s.frame].Duration; s.blank {
				size := point(frames[i].Image.Size())
				frames[i].Image = frames[i].Image.Sub(size.X, size.Y, size.X, size.Y) // beyond its pixels
			}
		}
		t := Tag{Name: plan.name, Once: plan.once}
		t.Frames, t.Origin = aligned(frames)
		t.Animation = t.Frames.TimedAnimation(durations...)
		if addName(a.tagAt, t.Name, len(a.tags)); plan.alias != "" {
			addName(a.tagAt, plan.alias, len(a.tags))
		}
		a.tags = append(a.tags, t)
	}
	return nil
}

// aligned gives frames one origin, since a sprite keeps its own through an animation.
// Where their pivots differ, each gets the margins that bring them together, to the nearest pixel.
func aligned(frames []Frame) (drowse.Sheet, geom.Vec) {
	sheet, origin := make(drowse.Sheet, len(frames)), frames[0].Origin
	for i, f := range frames {
		sheet[i] = f.Image
	}
	if !slices.ContainsFunc(frames, func(f Frame) bool { return f.Origin != origin }) {
		return sheet, origin
	}
	pivot := func(f Frame) image.Point { return point(f.Origin.Mul(f.Image.Size()).Round()) }
	var all image.Rectangle // about the pivot
	for _, f := range frames {
		all = all.Union(image.Rectangle{Max: point(f.Image.Size())}.Sub(pivot(f)))
	}
	for i, f := range frames {
		corner := all.Min.Add(pivot(f))
		sheet[i] = f.Image.Sub(corner.X, corner.Y, all.Dx(), all.Dy())
	}
	return sheet, geom.V(float32(-all.Min.X)/float32(max(all.Dx(), 1)), float32(-all.Min.Y)/float32(max(all.Dy(), 1)))
}

func point(v geom.Vec) image.Point { return image.Pt(int(v.X), int(v.Y)) }
