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

// byNumber treats the number in a frame's name as the frame's position in the timeline.
func (r *reader) byNumber() *Error {
	if r.tagsWereShifted() {
		for _, s := range r.strips {
			for i := range s.steps {
				s.steps[i].number = i
			}
		}
	}
	if r.lastTaggedFrame() < len(r.Frames) && r.numbersAreNotFrames() {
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

// tagsWereShifted reports whether the tags are already adjusted for omitted empty frames. Aseprite
// adjusted them from 1.2.14 to 1.2.33 and in the betas of that time, except when it exported a single
// layer.
func (r *reader) tagsWereShifted() bool {
	within := func(prefix string, low, high int) bool {
		rest, found := strings.CutPrefix(r.Version, prefix)
		release, _ := strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, digits))])
		return found && low <= release && release <= high
	}
	longest := 0
	for _, s := range r.strips {
		if _, layered := r.title(s); layered {
			return false
		}
		longest = max(longest, len(s.steps))
	}
	return (within("1.2.", 14, 33) || within("1.3-beta", 1, 14)) && r.lastTaggedFrame() < longest
}

// numbersAreNotFrames reports whether the numbers count something other than frames.
func (r *reader) numbersAreNotFrames() bool {
	if r.standard {
		return len(r.strips) == 1 && r.strips[0].first() > r.lastTaggedFrame()
	}
	return !slices.ContainsFunc(r.strips, func(s *strip) bool { return s.first() <= max(r.Tags[0].To, 1) })
}

// firstNumber returns the number of the first frame. It distinguishes the format {frame1} from a sheet
// whose first frame was empty.
func (r *reader) firstNumber() (int, *Error) {
	first, last, gaps := r.strips[0].first(), 0, false
	for _, s := range r.strips {
		first, last, gaps = min(first, s.first()), max(last, s.last()), gaps || s.hasGaps()
	}
	switch {
	case first == 0, r.lastTaggedFrame() >= last:
		return 0, nil
	case r.standard && (first > 1 || gaps || r.lastTaggedFrame() < last-1 || r.Tags[0].From > 0):
		return 0, nil
	case !r.standard && first == 1 && !gaps:
		return 1, nil
	}
	return 0, r.fail(0, `is in doubt, since the frames are numbered from 1 or the first was empty; export without "Ignore Empty", with {frame} in the item filename`)
}

func (r *reader) sprites(base int) (all []sprite) {
	// Tags of several sprites with a single title mean files such as "hero (1)" and "hero (2)", not layers.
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

// owners returns the sprite of each tag. The file lists the tags sprite by sprite, with no separator.
// So each tag is assigned twice, to the earliest and to the latest sprite that it fits, and the two
// results must agree. The result is nil if a tag fits no sprite.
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
	if r.tagsCoverSprites(sprites, owners) {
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

// tagsCoverSprites handles the usual case, in which each sprite's tags run from its first frame to its
// last. It sets the owners, and reports whether that case applies.
func (r *reader) tagsCoverSprites(sprites []sprite, owners []int) bool {
	at, lastTaggedFrame := -1, 0
	for i, t := range r.Tags {
		if t.From == 0 && (at < 0 || lastTaggedFrame == sprites[at].last) {
			at, lastTaggedFrame = at+1, 0
		} else if at < 0 || r.restartsAt(i) {
			return false
		}
		owners[i], lastTaggedFrame = at, max(lastTaggedFrame, t.To)
		if at == len(sprites) {
			return false
		}
	}
	return at == len(sprites)-1 && lastTaggedFrame == sprites[at].last
}

// titlesInTags returns the sprite title in each tag's name, or nil if any tag's name has none.
func (r *reader) titlesInTags(sprites []sprite) []string {
	known, titles := map[string]bool{}, make([]string, len(r.Tags))
	for _, s := range sprites {
		known[s.title] = true
	}
	for i, t := range r.Tags {
		_, titles[i] = cutWord(t.Name, known)
		if titles[i] == "" || titles[i] == t.Name {
			return nil
		}
	}
	return titles
}
