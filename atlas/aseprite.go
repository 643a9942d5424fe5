package atlas

import (
	"math"
	"slices"
	"sort"
	"strconv"

	"github.com/drowse-engine/drowse/atlas/internal/timeline"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// readAsepriteTags reads the tags of a file whose frames begin at first.
func (p *plan) readAsepriteTags(f *fieldReader, root *tree.Node, first int) {
	meta, frames := root.Get("meta"), root.Get("frames")
	sheet := timeline.Sheet{App: meta.Get("app").String(), Version: meta.Get("version").String()}
	for _, c := range p.regions[first:] {
		sheet.Frames = append(sheet.Frames, c.Name)
	}
	if layers := meta.Get("layers"); layers != nil {
		for i := range layers.Kids {
			sheet.Layers = append(sheet.Layers, layers.Kids[i].Get("name").String())
		}
	}
	nodes := f.list(meta, "frameTags")
	for i := range nodes {
		n := &nodes[i]
		t := timeline.Tag{
			Name: f.required(n, "name", tree.String).String(),
			From: f.integer(n, "from", 0, maxFrames), To: f.integer(n, "to", -1, maxFrames),
		}
		if t.Len() < 1 {
			f.fail(n, "tag "+strconv.Quote(t.Name)+` has no frames; export without "Ignore Empty"`)
		}
		sheet.Tags = append(sheet.Tags, t)
	}
	if len(nodes) == 0 && frames != nil && len(frames.Kids) > 0 && frames.Kids[0].Get("duration") != nil {
		nodes = []tree.Node{{Line: frames.Line}}
		sheet = sheet.WithDefaultTag()
	}
	if len(nodes) == 0 || f.err != nil {
		return
	}
	numbers, err := sheet.Clips(func(clip timeline.Clip) bool {
		p.addClip(f, &nodes[clip.Tag], sheet.Tags[clip.Tag], clip, first)
		return f.err == nil
	})
	if err != nil {
		f.fail(&nodes[err.Tag], err.Cause)
	}
	for i, number := range numbers {
		p.regions[first+i].number = number
	}
}

func (p *plan) addClip(f *fieldReader, n *tree.Node, tag timeline.Tag, clip timeline.Clip, first int) {
	direction := f.optional(n, "direction", tree.String).String()
	if !slices.Contains([]string{"", "forward", "reverse", "pingpong", "pingpong_reverse"}, direction) {
		f.fail(n, "the direction "+strconv.Quote(direction)+" is not forward, reverse, pingpong or pingpong_reverse")
	}
	span, passes := tag.Len(), 0
	if repeat := n.Get("repeat"); repeat != nil { // Aseprite writes it as a string
		passes = int(f.numberIn(repeat, 0, math.MaxUint16))
	}
	t := tagPlan{location: f.at(n), name: tag.Name, once: passes > 0}
	if clip.Source != "" && tag.Name != "" {
		t.alias = clip.Source + " #" + tag.Name
	}
	bounces := span > 1 && (direction == "pingpong" || direction == "pingpong_reverse")
	length := span * max(passes, 1)
	if bounces && t.once { // each pass goes one way, and consecutive passes share their end frame
		length = passes*(span-1) + 1
	} else if bounces {
		length = 2 * (span - 1)
	}
	if !p.reserve(f, n, length) {
		return
	}
	for i := range length {
		at := i % span
		if bounces {
			period := 2 * (span - 1)
			at = min(i%period, period-i%period)
		}
		if direction == "reverse" || direction == "pingpong_reverse" {
			at = span - 1 - at
		}
		frame, empty := clip.At(at)
		t.steps = append(t.steps, tagStep{first + frame, empty})
	}
	p.tags = append(p.tags, t)
}

// readSlicePivot reads Aseprite's pivots, which only slices have. If several slices have pivots, they
// mark parts of the picture, so none is used for the frame.
func readSlicePivot(f *fieldReader, meta *tree.Node, regions []region) {
	var keys []tree.Node
	for _, slice := range f.list(meta, "slices") {
		if own := f.list(&slice, "keys"); len(own) > 0 && own[0].Get("pivot") != nil {
			if keys != nil {
				return
			}
			keys = own
		}
	}
	for i := 0; i < len(regions) && f.err == nil; i++ {
		// A key applies until the next key.
		next := sort.Search(len(keys), func(k int) bool { return f.integer(&keys[k], "frame", 0, maxFrames) > regions[i].number })
		if next == 0 {
			continue
		}
		if pivot := f.optional(&keys[next-1], "pivot", tree.Object); pivot != nil {
			regions[i].setPivot(f.vec(f.required(&keys[next-1], "bounds", tree.Object), maxSide).Add(f.vec(pivot, maxSide)))
		}
	}
}
