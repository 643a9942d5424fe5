package timeline

import (
	"slices"
	"strconv"
	"strings"
)

// sprite is the strips of one timeline: one for each layer.
type sprite struct {
	title  string
	strips []*strip
	last   int
}

// byNumber takes the number in a frame's name for its place in the timeline.
func (r *reader) byNumber() *Error {
	if r.tagsWereShifted() {
		for _, s := range r.strips {
			for i := range s.steps {
				s.steps[i].number = i
			}
		}
	}
	if r.reach() < len(r.Frames) && r.numbersMissTheTags() {
		return r.byPosition()
	}
	base, err := r.firstNumber()
	if err != nil {
		return err
	}
	sprites := r.sprites(base)
	owners, err := r.owners(sprites)
	if owners == nil && len(sprites) > 1 && !r.standard && r.couldBeOneSprite() { // the names do not end in {frame}
		return r.byPosition()
	} else if err != nil {
		return err
	}
	for _, s := range r.strips {
		for _, step := range s.steps {
			r.numbers[step.frame] = step.number - base
		}
	}
	for i, t := range r.Tags {
		for _, s := range sprites[owners[i]].strips {
			if !r.yield(Clip{i, strings.Trim(s.stem, separators), s.steps, base + t.From}) {
				return nil
			}
		}
	}
	return nil
}

// tagsWereShifted reports whether the tags already allow for the empty frames that were left
// out. From 1.2.14 to 1.2.33 and in the betas of that time Aseprite did so, except in a single layer.
func (r *reader) tagsWereShifted() bool {
	within := func(prefix string, least, most int) bool {
		rest, found := strings.CutPrefix(r.Version, prefix)
		release, _ := strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, digits))])
		return found && least <= release && release <= most
	}
	longest := 0
	for _, s := range r.strips {
		if _, layered := r.title(s); layered {
			return false
		}
		longest = max(longest, len(s.steps))
	}
	return (within("1.2.", 14, 33) || within("1.3-beta", 1, 14)) && r.reach() < longest
}

// numbersMissTheTags reports whether the numbers count something other than frames.
func (r *reader) numbersMissTheTags() bool {
	if r.standard {
		return len(r.strips) == 1 && r.strips[0].first() > r.reach()
	}
	return !slices.ContainsFunc(r.strips, func(s *strip) bool { return s.first() <= max(r.Tags[0].To, 1) })
}

// firstNumber tells the format {frame1} from a sheet whose first frame was empty.
func (r *reader) firstNumber() (int, *Error) {
	first, last, gaps := r.strips[0].first(), 0, false
	for _, s := range r.strips {
		first, last, gaps = min(first, s.first()), max(last, s.last()), gaps || s.hasGaps()
	}
	switch {
	case first == 0, r.reach() >= last:
		return 0, nil
	case r.standard && (first > 1 || gaps || r.reach() < last-1 || r.Tags[0].From > 0):
		return 0, nil
	case !r.standard && first == 1 && !gaps:
		return 1, nil
	}
	return 0, r.fail(0, `is in doubt, since the frames are numbered from 1 or the first was empty; export without "Ignore Empty", with {frame} in the item filename`)
}

func (r *reader) sprites(base int) (all []sprite) {
	// Tags of several sprites beside one title mean files such as "hero (1)" and "hero (2)", not layers.
	apart := !r.inOrder() && r.areLayers(r.strips[0], r.strips[len(r.strips)-1])
	for i, s := range r.strips {
		if i == 0 || apart || !r.areLayers(r.strips[i-1], s) {
			title, _ := r.title(s)
			all = append(all, sprite{title: title})
		}
		current := &all[len(all)-1]
		current.strips, current.last = append(current.strips, s), max(current.last, s.last()-base)
	}
	return all
}

// owners returns the sprite of each tag. The file lists the tags sprite by sprite, with no mark
// between them. So each goes to the earliest sprite that can hold it, and again to the latest,
// and the two must agree. The result is nil if no sprite can hold one.
func (r *reader) owners(sprites []sprite) ([]int, *Error) {
	owners := make([]int, len(r.Tags))
	if len(sprites) == 1 {
		for i, t := range r.Tags {
			if t.To > sprites[0].last {
				return nil, r.pastTheEnd(i, sprites[0].last)
			}
		}
		return owners, nil
	}
	if r.tagsFill(sprites, owners) {
		return owners, nil
	}
	const advice = `; export one sprite a sheet, or with --tagname-format {title}_{tag}, and without "Ignore Empty"`
	titles := r.titlesInTags(sprites)
	fits := func(i, at int) bool {
		return r.Tags[i].To <= sprites[at].last && (titles == nil || titles[i] == sprites[at].title)
	}
	at := 0
	for i := range r.Tags {
		if titles == nil && r.restartsAt(i) {
			at++
		}
		for at < len(sprites) && !fits(i, at) {
			at++
		}
		if at >= len(sprites) {
			return nil, r.fail(i, "fits none of the sheet's several sprites"+advice)
		}
		owners[i] = at
	}
	at = len(sprites) - 1
	for i := len(r.Tags) - 1; i >= 0; i-- {
		if titles == nil && r.restartsAt(i+1) {
			at--
		}
		for !fits(i, at) {
			at--
		}
		if at != owners[i] {
			return owners, r.fail(i, "could belong to several sprites, such as "+strconv.Quote(sprites[owners[i]].title)+
				" and "+strconv.Quote(sprites[at].title)+advice)
		}
	}
	return owners, nil
}

// tagsFill sets the owners in the usual case, in which each sprite's tags run from its first
// frame to its last, and reports whether that is so.
func (r *reader) tagsFill(sprites []sprite, owners []int) bool {
	at, reach := -1, 0
	for i, t := range r.Tags {
		if t.From == 0 && (at < 0 || reach == sprites[at].last) {
			at, reach = at+1, 0
		} else if at < 0 || r.restartsAt(i) {
			return false
		}
		if owners[i], reach = at, max(reach, t.To); at == len(sprites) {
			return false
		}
	}
	return at == len(sprites)-1 && reach == sprites[at].last
}

// titlesInTags returns the sprite that each tag is named for, or nil unless all are.
func (r *reader) titlesInTags(sprites []sprite) []string {
	known, titles := map[string]bool{}, make([]string, len(r.Tags))
	for _, s := range sprites {
		known[s.title] = true
	}
	for i, t := range r.Tags {
		if _, titles[i] = cutWord(t.Name, known); titles[i] == "" || titles[i] == t.Name {
			return nil
		}
	}
	return titles
}
