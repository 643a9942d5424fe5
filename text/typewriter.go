package text

import "math"

// typewriter shows and hides the sprites of a label that has been built in full.
type typewriter struct {
	visible int32   // negative for all
	appears []int32 // for each sprite, the count of visible letters from which it is shown
}

// Letters returns the number of letters in the text, whether or not they are visible. A letter is what a reader takes
// for one: a character with its accents, an emoji, an image, a space or a line break.
func (l *Label) Letters() int { return len(l.enriched().letters) }

// VisibleLetters returns the count that SetVisibleLetters was given, or -1 if there is no limit.
func (l *Label) VisibleLetters() int {
	if r, ok := l.rich.(*rich); ok {
		return int(r.visible)
	}
	return -1
}

// SetVisibleLetters shows only the first n letters, in the order in which they are read. A negative n shows all, as
// a new label does. The label keeps its Size and its line breaks, and the count stays when the text changes.
func (l *Label) SetVisibleLetters(n int) {
	n = min(max(n, -1), math.MaxInt32)
	if n == l.VisibleLetters() {
		return
	}
	r := l.enriched()
	before := r.visible
	r.visible = int32(n)
	if before < 0 || n < 0 || l.overlay != nil { // only a typewriter cuts joined words and underlines into letters
		l.build()
	} else {
		r.reveal(min(before, r.visible)+1, max(before, r.visible))
	}
}

// findLetters appends where each letter of s begins.
func (l *Label) findLetters(starts []int32, s string) []int32 {
	r := l.list.rasterizer
	return r.block.Letters(starts, s, r.emptyLayout(l.style).face)
}

func (t *typewriter) typing() bool { return t.visible >= 0 }

func (t *typewriter) shows(appears int32) bool { return t.visible < 0 || appears <= t.visible }

func (t *typewriter) noteSprite(index int, appears int32) {
	for len(t.appears) <= index {
		t.appears = append(t.appears, 0)
	}
	t.appears[index] = appears
}

// reveal shows or hides what appears at the counts from one to another.
func (r *rich) reveal(from, to int32) {
	sprites := r.label.sprites
	for i, appears := range r.appears[:min(len(r.appears), len(sprites))] {
		if appears >= from && appears <= to {
			sprites[i].SetVisible(r.shows(appears))
		}
	}
	for _, link := range r.all {
		for _, area := range link.areas {
			area.sprite.SetVisible(r.shows(area.appears))
		}
	}
}
