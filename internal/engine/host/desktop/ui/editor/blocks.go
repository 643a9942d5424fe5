//go:build !js

package editor

import (
	"strings"
	"unicode/utf8"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

// Sizes in bytes. They bound the layout that a key costs, however long the text is.
const (
	// maxBlock is where a paragraph of a box with several lines is broken.
	maxBlock = 8 << 10
	// stride is how much of a single line is laid out on each side of the caret, at least.
	stride = 2 << 10
	// slack is how far a cut moves back to find a space.
	slack = 200
)

// maxCached is the most blocks that are kept. It is more than a box can show.
const maxCached = 512

// block is a paragraph that has been laid out, or a part of a very long one.
type block struct {
	from, to int
	*layout
}

// layout has offsets from the start of its block.
type layout struct {
	device.Paragraph
	shown string
}

type cache struct {
	blocks  []block // of the present text
	layouts map[string]*layout
	bytes   int // of the keys
}

func (e *Editor) blockAt(s spot) block {
	if !e.traits.Multiline {
		step := s.at / stride
		return e.layOut(e.cutNear(0, len(e.text), (step-1)*stride), e.cutNear(0, len(e.text), (step+2)*stride))
	}
	at := s.at
	if s.back && at > 0 && e.text[at-1] != '\n' {
		at--
	}
	for _, b := range e.cache.blocks {
		if at >= b.from && at < b.to {
			return b
		}
	}
	start, end := e.paragraphAround(at)
	part := (at - start) / maxBlock * maxBlock
	if next := e.cutNear(start, end, part+maxBlock); at >= next && next < end {
		part += maxBlock
	} else if part > 0 && start+part == end {
		part -= maxBlock
	}
	b := e.layOut(e.cutNear(start, end, part), e.cutNear(start, end, part+maxBlock))
	if len(e.cache.blocks) == maxCached {
		e.cache.blocks = nil
	}
	if b.from < b.to && (len(e.cache.blocks) == 0 || e.cache.blocks[len(e.cache.blocks)-1] != b) {
		e.cache.blocks = append(e.cache.blocks, b)
	}
	return b
}

// paragraphAround leaves out the line feeds.
func (e *Editor) paragraphAround(at int) (start, end int) {
	rest, _, _ := strings.Cut(e.text[at:], "\n")
	return strings.LastIndexByte(e.text[:at], '\n') + 1, at + len(rest)
}

// cutNear returns a good place to cut a paragraph, at or shortly before a distance from its start.
func (e *Editor) cutNear(start, end, distance int) int {
	at := start + distance
	if at <= start || at >= end {
		return min(max(at, start), end)
	}
	if space := strings.LastIndexByte(e.text[at-slack:at], ' '); space >= 0 {
		return at - slack + space + 1
	}
	for limit := at - slack; !utf8.RuneStart(e.text[at]) || at > limit && attachedAt(e.text, at); {
		at--
	}
	return at
}

// unbroken hides the rare line breaks that a game may have set, behind invisible runes of the same length.
var unbroken = strings.NewReplacer("\u0085", "\u0080", "\u2028", "\u200b", "\u2029", "\u200b")

func (e *Editor) layOut(from, to int) block {
	c, text := &e.cache, e.text[from:to]
	l := c.layouts[text]
	if l != nil {
		return block{from, to, l}
	}
	text = strings.Clone(text)
	if e.traits.Secret {
		l = e.layOutDots(text)
	} else {
		shown := unbroken.Replace(text)
		l = &layout{e.box.Typeset(shown), shown}
	}
	if c.layouts == nil || len(c.layouts) == maxCached || c.bytes > 16*maxBlock {
		c.layouts, c.bytes = map[string]*layout{}, 0
	}
	c.layouts[text], c.bytes = l, c.bytes+len(text)
	return block{from, to, l}
}

// layOutDots shows a dot for each rune.
func (e *Editor) layOutDots(text string) *layout {
	const dot = "•"
	var offsets []int
	for at := range text {
		offsets = append(offsets, at)
	}
	shown := strings.Repeat(dot, len(offsets))
	offsets = append(offsets, len(text))
	l := &layout{e.box.Typeset(shown), shown}
	line := &l.Lines[0]
	line.To = len(text)
	for i := range line.Letters {
		letter := &line.Letters[i]
		letter.From, letter.To = offsets[letter.From/len(dot)], offsets[letter.To/len(dot)]
	}
	return l
}
