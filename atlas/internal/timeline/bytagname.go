package timeline

import "strings"

// namesHoldTags marks the strips that are named for a tag, as by "Split Tags" or a format
// such as {tag}_{tagframe}, and reports whether there are any.
func (r *reader) namesHoldTags() (found bool) {
	names, longest := map[string]bool{}, map[string]int{}
	for _, t := range r.Tags {
		names[t.Name], longest[t.Name] = true, max(longest[t.Name], t.Len())
	}
	for _, s := range r.strips {
		if _, s.tag = cutWord(s.stem, names); r.standard {
			_, s.tag = cutTag(s.stem)
			if title, _ := r.title(s); s.tag != "" && !names[s.tag] {
				s.tag = title + "_" + s.tag // by --tagname-format
			}
		}
		if s.tag == "" || !names[s.tag] {
			s.tag = ""
			continue
		}
		if !r.standard && len(s.steps) > longest[s.tag] { // the sprite is called like one of its tags
			return false
		}
		found = true
	}
	return found
}

func (r *reader) byTagName() *Error {
	strips := r.stripsOfTags()
	if !r.standard && !r.allWhole(strips) {
		// A frame is named only for the innermost of nested tags, so a short strip may lack nothing.
		nested := false
		for i, t := range r.Tags {
			nested = nested || i > 0 && t.From <= r.Tags[i-1].To
		}
		if r.lieInPlace(strips, nested) {
			return r.byPosition()
		}
		for i := range r.Tags {
			if nested || len(strips[i]) == 0 {
				return r.fail(i, `cannot be matched to its frames; export with the default item filename, or without "Ignore Empty"`)
			}
		}
	}
	for i, t := range r.Tags { // one without a strip was not exported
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

// stripsOfTags returns a strip for each layer of each tag. Where several sprites have a tag of
// one name, it deals the strips out in order.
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

func (r *reader) allWhole(strips [][]*strip) bool {
	for i, t := range r.Tags {
		if len(strips[i]) == 0 || len(strips[i][0].steps) != t.Len() || strips[i][0].hasGaps() {
			return false
		}
	}
	return true
}

// lieInPlace reports whether the sheet lists each tag's strip where the tag says.
func (r *reader) lieInPlace(strips [][]*strip, nested bool) bool {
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
