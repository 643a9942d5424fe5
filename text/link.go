package text

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Link is neighboring spans of a label that have the same link value. Its node is an invisible child of the label that
// covers them. When the spans change, a label's first link stays its first, and so on, and those left over are removed.
type Link struct {
	drowse.Node
	rich   *rich
	spans  []Span
	value  string
	text   string // what Text last returned
	areas  []area
	placed int // areas, while the label is being built

	takesClicks, takesHover bool
	pressed                 string // the value at the last press
	hovers                  int    // pointers over it
	focused                 bool
	reported                string // the value that the hover callbacks know to be hovered
}

// area is a rectangle of a link.
type area struct {
	sprite  drowse.Sprite
	rect    geom.Rect
	appears int32
}

// links is the links of a rich text, and their callbacks.
type links struct {
	all      []*Link
	removed  []*Link       // whose hover has yet to end
	below    drowse.Sprite // the label's top sprite when the links were last raised
	onClick  loop.List[func(string)]
	onHover  loop.List[func(string, bool)]
	onChange loop.List[func()]
	// Links take no pointer until the label has a callback for it.
	wantClicks, wantHover, hasCallbacks bool
}

// OnLinkClick calls fn with a link's value when the link is clicked, tapped or activated. The rest of the text lets
// the pointer through. The task ends when the label is removed.
func (l *Label) OnLinkClick(fn func(value string)) *drowse.Task {
	r := l.withCallback(fn != nil, "OnLinkClick")
	r.wantClicks = true
	r.listen()
	return (*drowse.Task)(r.onClick.Add(loop.Cause{}, fn))
}

// OnLinkHover calls fn when a pointer or the keyboard's focus comes to a link, and when it leaves or the link goes.
// Fn may set the spans, to highlight the link. The task ends when the label is removed.
func (l *Label) OnLinkHover(fn func(value string, over bool)) *drowse.Task {
	r := l.withCallback(fn != nil, "OnLinkHover")
	r.wantHover = true
	r.listen()
	return (*drowse.Task)(r.onHover.Add(loop.Cause{}, fn))
}

// OnLinksChange calls fn after each change of the spans, if the label has links or had some before. The task ends
// when the label is removed.
func (l *Label) OnLinksChange(fn func()) *drowse.Task {
	return (*drowse.Task)(l.withCallback(fn != nil, "OnLinksChange").onChange.Add(loop.Cause{}, fn))
}

func (l *Label) withCallback(given bool, method string) *rich {
	if !given {
		panic("drowse: Label." + method + " was given a nil function")
	}
	l.Pos() // panics for a removed label
	r := l.enriched()
	if !r.hasCallbacks {
		r.hasCallbacks = true
		l.OnRemove(func() {
			r.onClick.StopAll()
			r.onHover.StopAll()
			r.onChange.StopAll()
		})
	}
	return r
}

// Links returns the label's links, in the order in which they are read. The slice is the label's own, and is valid
// until the spans change.
func (l *Label) Links() []*Link {
	if r, ok := l.rich.(*rich); ok {
		return r.all
	}
	return nil
}

// Value returns what [Span.Link] was given.
func (k *Link) Value() string { return k.value }

// Text returns the link's part of [Label.Text].
func (k *Link) Text() string {
	k.text = k.rich.join(k.spans, k.text)
	return k.text
}

// Rects returns the rectangles that the link covers, in the label's coordinates. It has one on each of its lines, or
// more where a change of direction splits it.
func (k *Link) Rects() []geom.Rect {
	rects := make([]geom.Rect, len(k.areas))
	for i := range rects {
		rects[i] = k.areas[i].rect
	}
	return rects
}

// Activate calls the label's OnLinkClick callbacks, as a click does.
func (k *Link) Activate() {
	if value := k.value; k.Alive() {
		k.rich.onClick.Each(func(_ *loop.Task, fn func(string)) { fn(value) })
	}
}

// SetFocused says whether the link has the keyboard's focus, which [Label.OnLinkHover] reports like a pointer.
// Package ui calls it.
func (k *Link) SetFocused(focused bool) {
	k.focused = focused
	k.reportHover()
}

// assignLinks gives each run its link, and reports whether there are or were any.
func (r *rich) assignLinks() (changed bool) {
	count, next := 0, 0 // links and runs so far
	for from, to := 0, 1; from < len(r.spans); from, to = to, to+1 {
		value := r.spans[from].link
		for to < len(r.spans) && r.spans[to].link == value {
			to++
		}
		first := next
		for i := from; i < to; i++ {
			if next < len(r.runs) && r.runs[next].Span == &r.spans[i] {
				next++
			}
		}
		if value == "" || first == next {
			continue
		}
		if count == len(r.all) {
			r.all = append(r.all, &Link{Node: drowse.Group{Node: r.label.Node}.NewGroup().Node, rich: r})
		}
		link := r.all[count]
		link.spans, link.value, count = r.spans[from:to], value, count+1
		for i := first; i < next; i++ {
			r.runs[i].link = link
		}
	}
	changed = len(r.all) > 0
	for _, link := range r.all[count:] {
		link.spans = nil
	}
	r.all, r.removed = r.all[:count], append(r.removed, r.all[count:]...)
	r.listen()
	return changed
}

// reportLinks runs once the label is built, since a callback may change it again.
func (r *rich) reportLinks() {
	for len(r.removed) > 0 {
		link := r.removed[len(r.removed)-1]
		r.removed = r.removed[:len(r.removed)-1]
		link.Remove()
		link.reportHover()
	}
	r.onChange.Each(func(_ *loop.Task, fn func()) { fn() })
	for i := 0; i < len(r.all); i++ { //nolint:intrange // a callback may shorten the list
		r.all[i].reportHover()
	}
}

func (r *rich) listen() {
	for _, k := range r.all {
		if r.wantClicks && !k.takesClicks {
			k.takesClicks = true
			k.OnPointer(k.handlePointer)
		}
		if r.wantHover && !k.takesHover {
			k.takesHover = true
			k.OnHover(k.handleHover)
		}
	}
}

func (k *Link) handlePointer(e drowse.PointerEvent) {
	if e.Gesture == drowse.GesturePress {
		k.pressed = k.value
	} else if e.Gesture == drowse.GestureClick && k.pressed == k.value { // or another link has taken its place
		k.Activate()
	}
}

func (k *Link) handleHover(over bool) {
	if over {
		k.hovers++
	} else {
		k.hovers = max(k.hovers-1, 0)
	}
	k.reportHover()
}

// reportHover ends the hover of one value before it begins that of another.
func (k *Link) reportHover() {
	hovered := func() bool { return k.Alive() && (k.hovers > 0 || k.focused) }
	if value := k.reported; value != "" && (!hovered() || value != k.value) {
		k.reported = ""
		k.rich.onHover.Each(func(_ *loop.Task, fn func(string, bool)) { fn(value, false) })
	}
	if value := k.value; k.reported == "" && hovered() {
		k.reported = value
		k.rich.onHover.Each(func(_ *loop.Task, fn func(string, bool)) { fn(value, true) })
	}
}

// placeLinks covers the cells of each link with sprites that have no pixels.
func (r *rich) placeLinks(corner geom.Vec) {
	if len(r.all) == 0 {
		return
	}
	for _, link := range r.all {
		link.placed = 0
	}
	for _, row := range r.rows {
		cells := r.cells[row.from:row.to]
		for from, to := 0, 1; from < len(cells); from, to = to, to+1 {
			link, appears := cells[from].run.link, cells[from].appears
			for ; to < len(cells) && cells[to].run.link == link; to++ {
				appears = min(appears, cells[to].appears)
			}
			if link != nil {
				rect := geom.Rect{Min: geom.V(row.left+cells[from].left, row.top), Max: geom.V(row.left+cells[to-1].right, row.bottom)}
				link.addArea(rect.Add(corner), appears)
			}
		}
	}
	// Links lie above the label's box, so they get the pointer before a handler of the whole label does.
	top := r.label.sprites[len(r.label.sprites)-1]
	for _, link := range r.all {
		for _, unused := range link.areas[link.placed:] {
			unused.sprite.Remove()
		}
		link.areas = link.areas[:link.placed]
		if top != r.below {
			link.Raise()
		}
	}
	r.below = top
}

func (k *Link) addArea(rect geom.Rect, appears int32) {
	if k.placed == len(k.areas) {
		sprite := drowse.Group{Node: k.Node}.NewSprite(k.rich.label.list.rasterizer.blank)
		sprite.SetOrigin(geom.Vec{})
		k.areas = append(k.areas, area{sprite: sprite})
	}
	a := &k.areas[k.placed]
	k.placed++
	a.rect, a.appears = rect, appears
	a.sprite.SetScale(rect.Size())
	ext.SetPose(a.sprite.Node, frame.Pose{Pos: rect.Min, Tint: frame.Transparent})
}
