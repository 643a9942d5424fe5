package atlas

import (
	"image"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/tree"
)

// tagPlan lists a tag's frames by number or, since those may lie in a file that is yet
// to be read, by name.
type tagPlan struct {
	place
	name    string
	numbers []int
	names   []string
	once    bool
}

// readTags reads Aseprite's tags and TexturePacker's animations. The file's frames begin at first.
func (p *plan) readTags(f *fields, root *tree.Node, first int) {
	count, tags := len(p.cuts)-first, f.list(root.Get("meta"), "frameTags")
	for i := 0; i < len(tags) && f.err == nil; i++ {
		p.readTag(f, &tags[i], first, count)
	}
	if frames := root.Get("frames"); len(tags) == 0 && frames != nil && len(frames.Kids) > 0 && frames.Kids[0].Get("duration") != nil {
		p.tags = append(p.tags, tagPlan{place: f.at(frames), numbers: playOrder(first, count, count, false, false)})
	}
	animations := f.optional(root, "animations", tree.Object)
	for i := 0; animations != nil && i < len(animations.Kids) && f.err == nil; i++ {
		n := &animations.Kids[i]
		if n.Kind != tree.Array {
			f.fail(n, "animation "+strconv.Quote(string(n.Key))+" must be a list of frame names")
		}
		if len(n.Kids) > 0 && p.reserve(f, n, len(n.Kids)) {
			t := tagPlan{place: f.at(n), name: string(n.Key)}
			for _, name := range n.Kids {
				t.names = append(t.names, name.String())
			}
			p.tags = append(p.tags, t)
		}
	}
}

func (p *plan) reserve(f *fields, n *tree.Node, frames int) bool {
	if p.tagFrames += frames; p.tagFrames > maxTagFrames {
		f.fail(n, "the tags are over the limit of "+strconv.Itoa(maxTagFrames)+" frames in all")
	}
	return f.err == nil
}

func (p *plan) readTag(f *fields, n *tree.Node, first, count int) {
	t := tagPlan{place: f.at(n), name: f.need(n, "name", tree.String).String()}
	from, to := f.whole(n, "from", 0, maxFrames), f.whole(n, "to", 0, maxFrames)
	if from > to || to >= count {
		f.fail(n, "tag "+strconv.Quote(t.name)+" goes from frame "+strconv.Itoa(from)+" to "+strconv.Itoa(to)+
			", but the file has frames 0 to "+strconv.Itoa(count-1)+"; export all frames, the empty ones too")
	}
	direction := f.optional(n, "direction", tree.String).String()
	if !slices.Contains([]string{"", "forward", "reverse", "pingpong", "pingpong_reverse"}, direction) {
		f.fail(n, "the direction "+strconv.Quote(direction)+" is not forward, reverse, pingpong or pingpong_reverse")
	}
	span, passes := to-from+1, 0
	if repeat := n.Get("repeat"); repeat != nil { // Aseprite writes it as a string
		passes = int(f.ranged(repeat, 0, math.MaxUint16))
	}
	t.once = passes > 0
	bounces := span > 1 && (direction == "pingpong" || direction == "pingpong_reverse")
	length := span * max(passes, 1)
	if bounces && t.once { // each pass is one way, and they share their end frames
		length = passes*(span-1) + 1
	} else if bounces {
		length = 2 * (span - 1)
	}
	if p.reserve(f, n, length) {
		t.numbers = playOrder(first+from, span, length, bounces, direction == "reverse" || direction == "pingpong_reverse")
		p.tags = append(p.tags, t)
	}
}

func playOrder(first, span, length int, bounces, reverse bool) []int {
	order := make([]int, length)
	for i := range order {
		at := i % span
		if period := 2 * (span - 1); bounces {
			at = min(i%period, period-i%period)
		}
		if reverse {
			at = span - 1 - at
		}
		order[i] = first + at
	}
	return order
}

func (a *Atlas) makeTags(plans []tagPlan) error {
	for _, plan := range plans {
		for _, name := range plan.names {
			at, ok := a.frameAt[name]
			if !ok {
				return plan.fail("animation " + strconv.Quote(plan.name) + " needs the frame " + strconv.Quote(name) + ", which is not in the atlas")
			}
			plan.numbers = append(plan.numbers, at)
		}
		frames, durations := make([]Frame, len(plan.numbers)), make([]time.Duration, len(plan.numbers))
		for i, at := range plan.numbers {
			frames[i], durations[i] = a.frames[at], a.frames[at].Duration
		}
		t := Tag{Name: plan.name, Once: plan.once}
		t.Frames, t.Origin = aligned(frames)
		t.Animation = t.Frames.TimedAnimation(durations...)
		if _, taken := a.tagAt[t.Name]; !taken {
			a.tagAt[t.Name] = len(a.tags)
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
