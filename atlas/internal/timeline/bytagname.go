package timeline

import "strings"

// namesContainTags marks the strips that are named for a tag, as by "Split Tags" or a format
// such as {tag}_{tagframe}, and reports whether there are any.
func (r *reader) namesContainTags() (found bool) {
	names, longest := map[string]bool{}, map[string]int{}
	for _, t := range r.Tags {
		names[t.Name], longest[t.Name] = true, max(longest[t.Name], t.Len())
	}
	for _, s := range r.strips {
		_, s.tag = cutWord(s.stem, names)
		if r.standard {
			_, s.tag = cutTag(s.stem)
			if s.tag != "" && !names[s.tag] {
				title, _ := r.title(s)
				s.tag = title + "_" + s.tag // by --tagname-format
			}
		}
		if s.tag == "" || !names[s.tag] {
			s.tag = ""
			continue
		}
		if !r.standard && len(s.steps) > longest[s.tag] { // the sprite has the same name as one of its tags
			return false
		}
		found = true
	}
	return found
}

func (r *reader) byTagName() *Error {
	strips := r.stripsOfTags()
	if !r.standard && !r.allComplete(strips) {
		// A frame is named only for the innermost of nested tags, so a short strip may still be complete.
		nested := false
		for i, t := range r.Tags {
			nested = nested || i > 0 && t.From <= r.Tags[i-1].To
		}
		if r.matchTagPositions(strips, nested) {
			return r.byPosition()
		}
		for i := range r.Tags {
			if nested || len(strips[i]) == 0 {
				return r.fail(i, `cannot be matched to its frames; export with the default item filename, or without "Ignore Empty"`)
			}
		}
	}
	for i, t := range r.Tags { // a tag without a strip was not exported
		for _, s := range strips[i] {
			start := 0
			if len(s.steps) == t.Len() {
				start = s.first()
			} else if !r.standard && (r.increasing || s.last() >= t.Len()) {
				start = t.From
			}
			if s.first() < start || s.last() >= start+t.Len() {
				return r.fail(i, `has other frames than those named for it; export without "Ignore Empty"`)
			}
			for _, step := range s.steps {
				r.numbers[step.frame] = t.From + step.number - start
			}
			source := strings.Trim(strings.Replace(s.stem, s.tag, "", 1), separators)
			if r.standard {
				source, _ = cutTag(s.stem)
			}
			if !r.yield(Clip{i, source, s.steps, start}) {
				return nil
			}
		}
	}
	return nil
}

// stripsOfTags returns a strip for each layer of each tag. If several sprites have a tag with the same
// name, the strips are assigned in order.
func (r *reader) stripsOfTags() [][]*strip {
	named, left := map[string][]*strip{}, map[string]int{}
	for _, s := range r.strips {
		if s.tag != "" {
			named[s.tag] = append(named[s.tag], s)
		}
	}
	for _, t := range r.Tags {
		left[t.Name]++
	}
	strips := make([][]*strip, len(r.Tags))
	for i, t := range r.Tags {
		all, count := named[t.Name], 0
		for count < len(all) && (left[t.Name] == 1 || count == 0 || r.areLayers(all[0], all[count])) {
			count++
		}
		strips[i], named[t.Name] = all[:count], all[count:]
		left[t.Name]--
	}
	return strips
}

func (r *reader) allComplete(strips [][]*strip) bool {
	for i, t := range r.Tags {
		if len(strips[i]) == 0 || len(strips[i][0].steps) != t.Len() || strips[i][0].hasGaps() {
			return false
		}
	}
	return true
}

// matchTagPositions reports whether each tag's strip is at the tag's range in the sheet's list of frames.
func (r *reader) matchTagPositions(strips [][]*strip, nested bool) bool {
	for i, t := range r.Tags {
		if len(strips[i]) == 0 {
			continue
		}
		if s := strips[i][0]; s.steps[0].frame < t.From || s.steps[len(s.steps)-1].frame > t.To || !nested && len(s.steps) < t.Len() {
			return false
		}
	}
	return r.couldBeOneSprite()
}
