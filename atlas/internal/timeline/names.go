package timeline

import (
	"path"
	"sort"
	"strconv"
	"strings"
)

// step is a frame of the sheet, with the number that ends its name.
type step struct{ number, frame int }

// strip is the frames whose names differ only in that number, sorted by it.
type strip struct {
	stem  string
	steps []step
	// tag is the tag whose name is in the stem, if any.
	tag string
}

func (s *strip) Len() int           { return len(s.steps) }
func (s *strip) Less(i, j int) bool { return s.steps[i].number < s.steps[j].number }
func (s *strip) Swap(i, j int)      { s.steps[i], s.steps[j] = s.steps[j], s.steps[i] }

func (s *strip) first() int { return s.steps[0].number }

func (s *strip) last() int { return s.steps[len(s.steps)-1].number }

func (s *strip) hasGaps() bool { return s.last()-s.first() >= len(s.steps) }

// naming is what can be inferred from the frames' names.
type naming struct {
	strips []*strip
	// standard is whether all names have Aseprite's default format, "hero (layer) #tag 3.aseprite".
	standard bool
	// increasing is whether the numbers go up through the whole sheet.
	increasing bool
	layers     map[string]bool
}

func readNames(s Sheet) naming {
	const maxDigits = 5          // Aseprite has at most 65,535 frames
	singles := map[string]bool{} // "Split Tags" gives no number to a tag of one frame
	for _, t := range s.Tags {
		if t.Len() == 1 {
			_, untitled, _ := strings.Cut(t.Name, "_") // by --tagname-format
			singles[t.Name], singles[untitled] = true, true
		}
	}
	n, previous := naming{standard: true, increasing: true, layers: map[string]bool{}}, -1
	for _, layer := range s.Layers {
		n.layers[layer] = true
	}
	byStem, byName := map[string]*strip{}, map[string]*strip{}
	for frame, name := range s.Frames {
		ext, title := path.Ext(name), name
		if ext == "." || strings.TrimRight(ext, digits) != "." {
			title = name[:len(name)-len(ext)]
		}
		stem := strings.TrimRight(title, digits)
		if _, tag := cutTag(title); tag != "" && singles[tag] || len(title)-len(stem) > maxDigits {
			stem = title
		}
		number, _ := strconv.Atoi(title[len(stem):])
		spaced := stem == title || title == strings.TrimSuffix(stem, " ")+" "+strconv.Itoa(number)
		n.standard = n.standard && spaced && (ext == ".aseprite" || ext == ".ase" || ext == ".") && byName[name] == nil
		n.increasing, previous = n.increasing && number > previous, number
		stem = strings.TrimSuffix(stem, " ")
		if byStem[stem] == nil || byStem[stem] == byName[name] {
			byStem[stem] = &strip{stem: stem}
			n.strips = append(n.strips, byStem[stem])
		}
		byName[name] = byStem[stem]
		byStem[stem].steps = append(byStem[stem].steps, step{number, frame})
	}
	for _, s := range n.strips { // some tools sort the keys of JSON, which puts 10 before 2
		sort.Stable(s)
	}
	return n
}

const digits, separators = "0123456789", " _-#/:."

// cutTag splits a standard name such as "hero #walk".
func cutTag(stem string) (source, tag string) {
	source, tag, _ = strings.Cut(stem, " #")
	return source, tag
}

// title returns a stem without the name of its layer, and whether it had one.
func (n *naming) title(s *strip) (title string, layered bool) {
	if n.standard {
		source, _ := cutTag(s.stem)
		if at := strings.LastIndex(source, " ("); at >= 0 && strings.HasSuffix(source, ")") {
			return source[:at], true
		}
		return source, false
	}
	title, layer := cutWord(s.stem, n.layers)
	return strings.Trim(title, separators), layer != ""
}

// areLayers reports whether two strips are layers of one sprite.
func (n *naming) areLayers(a, b *strip) bool {
	title, layered := n.title(a)
	other, _ := n.title(b)
	return layered && title == other
}

// cutWord finds the longest known name that occurs in a text as whole words, and removes it.
func cutWord(text string, known map[string]bool) (rest, word string) {
	const maxEdges = 32
	edges := []int{0}
	for i := 0; i < len(text) && len(edges) < maxEdges; i++ {
		if c := text[i]; c < 0x80 && (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'z') {
			edges = append(edges, i, i+1)
		}
	}
	rest, edges = text, append(edges, len(text))
	for i := 0; i < len(edges); i += 2 {
		for j := i + 1; j < len(edges); j += 2 {
			if from, to := edges[i], edges[j]; to-from > len(word) && known[text[from:to]] {
				rest, word = text[:from]+text[to:], text[from:to]
			}
		}
	}
	return rest, word
}
