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

// tagPlan lists a tag's frames by their indexes in the atlas. If the frames may be in a file that has
// not been read yet, it lists their names instead.
type tagPlan struct {
	location
	name, alias string
	steps       []tagStep
	names       []string
	once        bool
}

// tagStep is a frame, or a blank with that frame's size and duration.
type tagStep struct {
	frame int
	blank bool
}

func (p *plan) reserve(f *fieldReader, n *tree.Node, frames int) bool {
	p.tagFrames += frames
	if p.tagFrames > maxTagFrames {
		f.fail(n, "the tags are over the limit of "+strconv.Itoa(maxTagFrames)+" frames in all")
	}
	return f.err == nil
}

func (a *Atlas) makeTags(plans []tagPlan) error {
	for _, plan := range plans {
		for _, name := range plan.names {
			at, ok := a.frameIndex[name]
			if !ok {
				return plan.fail("animation " + strconv.Quote(plan.name) + " needs the frame " + strconv.Quote(name) + ", which is not in the atlas")
			}
			plan.steps = append(plan.steps, tagStep{frame: at})
		}
		frames, durations := make([]Frame, len(plan.steps)), make([]time.Duration, len(plan.steps))
		for i, s := range plan.steps {
			frames[i], durations[i] = a.frames[s.frame], a.frames[s.frame].Duration
			if s.blank {
				size := point(frames[i].Image.Size())
				frames[i].Image = frames[i].Image.Sub(size.X, size.Y, size.X, size.Y) // outside the image, so transparent
			}
		}
		t := Tag{Name: plan.name, Once: plan.once}
		t.Frames, t.Origin = aligned(frames)
		t.Animation = t.Frames.TimedAnimation(durations...)
		addName(a.tagIndex, t.Name, len(a.tags))
		if plan.alias != "" {
			addName(a.tagIndex, plan.alias, len(a.tags))
		}
		a.tags = append(a.tags, t)
	}
	return nil
}

// aligned gives frames a common origin, since a sprite keeps its origin throughout an animation. If
// the pivots differ, each frame gets margins that align the pivots to the nearest pixel.
func aligned(frames []Frame) (drowse.Sheet, geom.Vec) {
	sheet, origin := make(drowse.Sheet, len(frames)), frames[0].Origin
	for i, f := range frames {
		sheet[i] = f.Image
	}
	if !slices.ContainsFunc(frames, func(f Frame) bool { return f.Origin != origin }) {
		return sheet, origin
	}
	pivot := func(f Frame) image.Point { return point(f.Origin.Mul(f.Image.Size()).Round()) }
	var all image.Rectangle // relative to the pivot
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
