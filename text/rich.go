package text

import (
	"slices"
	"unsafe"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text/internal/layout"
)

// richText builds a label that has spans, links or a count of visible letters. Through it, only a game that has such a
// label links the code. Builders are passed as copies, since a pointer would escape to the heap.
type richText interface {
	text() string
	setText(s string)
	// hasLines reports whether a span is underlined or struck out.
	hasLines() bool
	laidOutText() string
	layOut(style Style) textLayout
	addPass(b builder, ps pass) builder
	showAsHTML(b builder) builder
	// finish takes the corner of the label's box, and the number of sprites in use.
	finish(corner geom.Vec, used int)
}

// rich is the only richText.
type rich struct {
	label  *Label
	spans  []Span // as they were given
	traits trait  // that any of them has

	plain      string // what text last returned
	plainStale bool

	// content is the text that is laid out. Each change of spans overwrites it, so whatever keeps a part must clone that.
	content []byte
	runs    []run
	letters []int32 // where each begins in content
	scratch []byte

	rows  []row
	cells []cell
	// ellipsis is the run of the cell that stands for what Style.MaxLines cuts off.
	ellipsis run

	typewriter
	links
}

// run is a span that shows something.
type run struct {
	*Span
	end       int      // in content
	imageSize geom.Vec // zero for letters
	isImage   bool
	link      *Link
	face      *face
	// wordEnd is the end of the neighbors that are shaped together with it, as they differ only in paint.
	wordEnd int
}

// NewRich adds a label of spans, centered on the parent's (0, 0). They flow as one text, which wraps and mixes
// directions as if it had no spans. Only their first 100,000 bytes are shown.
func NewRich(parent drowse.Parent, style Style, spans ...Span) *Label {
	l := New(parent, "", style)
	l.SetSpans(spans...)
	return l
}

// SetSpans replaces the text of any label. It copies the spans, so the caller may reuse their slice.
func (l *Label) SetSpans(spans ...Span) { l.enriched().setSpans(spans) }

// enriched returns the label's rich text. A plain label gets one of a single span, which looks the same.
func (l *Label) enriched() *rich {
	r, ok := l.rich.(*rich)
	if !ok {
		l.Pos() // panics for a removed label
		r = &rich{label: l, spans: []Span{Plain(l.text)}, plain: l.text, typewriter: typewriter{visible: -1}}
		r.compose()
		l.rich, l.text = r, ""
	}
	return r
}

func (r *rich) setText(s string) { r.setSpans([]Span{Plain(s)}) }

func (r *rich) setSpans(spans []Span) {
	if slices.Equal(r.spans, spans) {
		return
	}
	r.label.Pos() // panics for a removed label
	r.spans, r.plainStale = append(r.spans[:0], spans...), true
	r.compose()
	changed := r.assignLinks()
	r.label.rebuild()
	if changed {
		r.reportLinks()
	}
}

func (r *rich) text() string {
	if r.plainStale {
		r.plain, r.plainStale = r.join(r.spans, r.plain), false
	}
	return r.plain
}

// join returns the texts of some spans. It returns the string from before if that is still right.
func (r *rich) join(spans []Span, before string) string {
	if len(spans) == 1 {
		return spans[0].text
	}
	r.scratch = r.scratch[:0]
	for i := range spans {
		r.scratch = append(r.scratch, spans[i].text...)
	}
	if string(r.scratch) == before {
		return before
	}
	return string(r.scratch)
}

func (r *rich) laidOutText() string { return borrow(r.content) }

func (r *rich) hasLines() bool { return r.traits&(underlined|struckOut) != 0 }

// compose joins the spans into the text that is laid out.
func (r *rich) compose() {
	r.content, r.runs, r.traits = r.content[:0], r.runs[:0], 0
	room := maxText
	for i := range r.spans {
		s := &r.spans[i]
		shown, isImage := s.text, s.image != nil && s.image.Size().X > 0 && s.image.Size().Y > 0
		if isImage {
			shown = layout.Object
		}
		if shown == "" || room <= 0 || isImage && room < len(shown) {
			continue
		}
		// The isolate around an image keeps an accent after it from becoming part of it.
		r.content = layout.AppendContained(r.content, shownPart(shown, room), isImage || s.has(isolated))
		r.runs = append(r.runs, run{Span: s, end: len(r.content), isImage: isImage})
		r.traits, room = r.traits|s.traits, room-len(shown)
	}
	r.letters = r.label.findLetters(r.letters[:0], borrow(r.content))
}

// borrow returns a string that is valid until its bytes are overwritten.
func borrow(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// runAt returns the run that holds an offset of the content.
func (r *rich) runAt(offset int) *run {
	low, high := 0, len(r.runs)-1
	for low < high {
		if middle := (low + high) / 2; r.runs[middle].end <= offset {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return &r.runs[low]
}
