// Package timeline finds the frames of an Aseprite sheet's tags.
//
// A tag refers to frames by their position in its own sprite's timeline. With "Ignore Empty", "Split
// Layers", "Split Tags" or several sprites, the sheet lists the frames at other positions. Then only a
// frame's name says where the frame came from.
package timeline

import (
	"sort"
	"strconv"
	"strings"
)

// Tag is an inclusive range of a timeline.
type Tag struct {
	Name     string
	From, To int
}

// Len returns the number of frames in the range.
func (t Tag) Len() int { return t.To - t.From + 1 }

// Sheet is the content of an exported file.
type Sheet struct {
	Frames, Layers []string
	Tags           []Tag
	App, Version   string

	byIndex bool // the tags are indexes into Frames, whatever the frames' names say
}

// Clip is a tag's frames in one layer of one sprite.
type Clip struct {
	// Tag is an index of Sheet.Tags.
	Tag int
	// Source is the sprite and the layer as the frames name them, or "".
	Source string

	steps []step
	start int
}

// At returns the index in Sheet.Frames of a step of the clip. For an omitted empty frame, it returns
// the previous frame, or the clip's first frame if there is no previous one.
func (c Clip) At(i int) (frame int, empty bool) {
	after := sort.Search(len(c.steps), func(k int) bool { return c.steps[k].number > c.start+i })
	s := c.steps[max(after-1, 0)]
	return s.frame, s.number != c.start+i
}

// Error says why a tag's frames cannot be identified.
type Error struct {
	Tag   int
	Cause string
}

type reader struct {
	Sheet
	naming
	yield   func(Clip) bool
	numbers []int
}

// Clips yields the clips in the order of the tags until yield returns false. It returns each
// frame's number in its timeline.
func (s Sheet) Clips(yield func(Clip) bool) (numbers []int, err *Error) {
	r := &reader{s, readNames(s), yield, make([]int, len(s.Frames))}
	for i := range r.numbers {
		r.numbers[i] = i
	}
	switch {
	case s.byIndex, len(r.strips) == 0, !r.standard && !strings.Contains(s.App, "aseprite"): // another tool's names mean nothing
		err = r.byPosition()
	case r.namesContainTags():
		err = r.byTagName()
	default:
		err = r.byNumber()
	}
	return r.numbers, err
}

// WithDefaultTag gives a sheet without tags one tag, named "", with all its frames.
func (s Sheet) WithDefaultTag() Sheet {
	s.Tags = []Tag{{To: len(s.Frames) - 1}}
	if n := readNames(s); n.standard && len(n.strips) == 1 && n.strips[0].first() == 0 {
		s.Tags[0].To, s.Version = n.strips[0].last(), ""
	} else {
		s.byIndex = true
	}
	return s
}

func (r *reader) byPosition() *Error {
	steps := make([]step, len(r.Frames))
	for i := range steps {
		steps[i] = step{i, i}
	}
	for i, t := range r.Tags {
		if t.To >= len(steps) {
			return r.pastTheEnd(i, len(steps)-1)
		}
		if !r.yield(Clip{Tag: i, steps: steps, start: t.From}) {
			break
		}
	}
	return nil
}

func (r *reader) fail(tag int, cause string) *Error {
	return &Error{tag, "tag " + strconv.Quote(r.Tags[tag].Name) + " " + cause}
}

func (r *reader) pastTheEnd(tag, last int) *Error {
	return r.fail(tag, "goes from frame "+strconv.Itoa(r.Tags[tag].From)+" to "+strconv.Itoa(r.Tags[tag].To)+
		", but the file has frames 0 to "+strconv.Itoa(last)+`; export all frames, without "Ignore Empty"`)
}

// lastTaggedFrame returns the last frame that is in any tag.
func (r *reader) lastTaggedFrame() (last int) {
	for _, t := range r.Tags {
		last = max(last, t.To)
	}
	return last
}

// restartsAt reports whether a tag cannot follow the one before it in the same sprite.
// Aseprite sorts a sprite's tags by their first frame, with the longer one first.
func (r *reader) restartsAt(i int) bool {
	if i == 0 || i == len(r.Tags) {
		return false
	}
	before, t := r.Tags[i-1], r.Tags[i]
	return t.From < before.From || t.From == before.From && t.To >= before.To || t.Name == before.Name
}

func (r *reader) inOrder() bool {
	for i := 1; i < len(r.Tags); i++ {
		if r.Tags[i].From < r.Tags[i-1].From {
			return false
		}
	}
	return true
}

// couldBeOneSprite reports whether the tags are in order, and the list of frames holds them all.
func (r *reader) couldBeOneSprite() bool { return r.inOrder() && r.lastTaggedFrame() < len(r.Frames) }
