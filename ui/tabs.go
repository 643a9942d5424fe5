package ui

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
)

// TabsOptions adjust a tab bar. The zero value gives the defaults.
type TabsOptions struct {
	// Name is what a screen reader calls the whole bar.
	Name string
	// Equal gives all tabs the same width. Otherwise each follows its label.
	Equal bool
	// Size is the bar's width and height. A zero width or height fits the labels.
	Size geom.Vec
	// Theme is nil for the default.
	Theme *Theme
}

// Tabs is a bar of tabs, one of which is chosen. The whole bar is one control, and one stop of the
// Tab key. The tabs share its width: in a narrow bar they lose their padding, and then the longest
// labels are cut.
type Tabs struct {
	Control
	fitted
	t *tabBar
}

type tabBar struct {
	widget
	row     drowse.Group // keeps later tabs below the ring
	tabs    []*tab
	index   int
	equal   bool
	changed func(int)
	pages   []drowse.Node
	spans   []device.Tab // the element gets a copy when they change
}

type tab struct {
	group    drowse.Group
	face     surface
	label    *caption
	width    float32
	hovering int
}

// NewTabs adds a tab bar centered on the parent's (0, 0), with the tab of the given index chosen. A click,
// Left, Right, Home or End chooses another tab and calls changed, which may be nil.
func NewTabs(parent drowse.Parent, labels []string, index int, changed func(index int), options TabsOptions) Tabs {
	b := &tabBar{equal: options.Equal, changed: changed}
	b.begin(parent, options.Theme, options.Size)
	b.row = b.group.NewGroup()
	b.setLabels(labels)
	control, size := b.finish(device.Traits{Role: device.TabList, Name: options.Name, Tabs: &[]device.Tab{}}, nil, b.naturalSize, b.draw)
	b.control.OnValue = func(value float32) { b.choose(indexAt(value, len(b.tabs))) }
	b.control.OnStep = func(key drowse.Key) { b.choose(indexAfterKey(key, b.index, len(b.tabs))) }
	b.control.step = func(dx, _ int) bool {
		next := b.index + dx
		if dx == 0 || next < 0 || next >= len(b.tabs) {
			return false
		}
		b.choose(next)
		return true
	}
	b.set(index)
	return Tabs{control, size, b}
}

// Index returns the index of the chosen tab.
func (t Tabs) Index() int {
	mustBeAlive(t.Node)
	return t.t.index
}

// SetIndex chooses a tab, or the nearest one that there is. It shows the tab's page, but does not call the callback.
func (t Tabs) SetIndex(index int) {
	mustBeAlive(t.Node)
	t.t.set(index)
}

// SetLabels replaces the tabs' labels, and adds or removes tabs to match. It does not call the callback.
func (t Tabs) SetLabels(labels ...string) {
	mustBeAlive(t.Node)
	if !slices.EqualFunc(t.t.tabs, labels, func(tab *tab, label string) bool { return tab.label.text == label }) {
		t.t.setLabels(labels)
		t.t.set(t.t.index)
		t.t.fit()
	}
}

// Bind gives each tab a page, in order. From now on the chosen tab's page is visible and the others are
// hidden. A page may be nil, and may be removed later.
func (t Tabs) Bind(pages ...drowse.AnyNode) {
	mustBeAlive(t.Node)
	t.t.pages = make([]drowse.Node, len(pages))
	for i, page := range pages {
		if page != nil {
			t.t.pages[i] = page.AsNode()
		}
	}
	t.t.set(t.t.index)
}

func (b *tabBar) setLabels(labels []string) {
	for len(b.tabs) > len(labels) {
		last := b.tabs[len(b.tabs)-1]
		b.tabs = b.tabs[:len(b.tabs)-1]
		if last.hovering > 0 { // a removed node gets no such events
			b.control.hovering, b.control.pressing = max(b.control.hovering-last.hovering, 0), 0
		}
		last.group.Remove()
	}
	for i, label := range labels {
		if i == len(b.tabs) {
			added := &tab{group: b.row.NewGroup()}
			added.face, added.label = newSurface(added.group), newCaption(added.group, label, b.theme.boldStyle(), b.fit)
			b.onPart(added.group.Node, &added.hovering, func() { b.choose(i) })
			b.tabs = append(b.tabs, added)
		}
		b.tabs[i].label.setText(label)
	}
}

func (b *tabBar) set(index int) {
	b.index = geom.Clamp(index, 0, max(len(b.tabs)-1, 0))
	b.control.Value = float32(b.index)
	for _, page := range b.pages {
		if page.Alive() { // two tabs may share a page
			page.SetVisible(b.index < len(b.pages) && page == b.pages[b.index])
		}
	}
	b.redraw()
}

// choose is set for the user.
func (b *tabBar) choose(index int) {
	if index == b.index {
		return
	}
	b.set(index)
	if b.changed != nil {
		b.changed(index)
	}
}

func (b *tabBar) gap() float32 { return float32(int(b.theme.TextSize/4 + 0.5)) }

func (b *tabBar) naturalSize() geom.Vec {
	var sum, widest float32
	height := b.theme.height()
	for _, tab := range b.tabs {
		size := tab.label.natural
		sum, widest, height = sum+size.X, max(widest, size.X), max(height, size.Y+b.theme.TextSize)
	}
	n := float32(len(b.tabs))
	if b.equal {
		sum = n * widest
	}
	return geom.V(sum+n*(2*b.theme.TextSize+b.gap())-b.gap(), height)
}

// share divides a width among the tabs.
func (b *tabBar) share(width, padding float32) {
	spare, n := width, float32(len(b.tabs))
	for _, tab := range b.tabs {
		tab.width = tab.label.natural.X + 2*padding
		if b.equal {
			tab.width = 0
		}
		spare -= tab.width
	}
	if spare >= 0 {
		for _, tab := range b.tabs {
			tab.width += spare / n
		}
		return
	}
	// Each round leaves the tabs below the limit as they are, and shares the rest among the others.
	limit := width / n
	for range b.tabs {
		rest, wide := width, float32(0)
		for _, tab := range b.tabs {
			if tab.width <= limit {
				rest -= tab.width
			} else {
				wide++
			}
		}
		limit = rest / max(wide, 1)
	}
	for _, tab := range b.tabs {
		tab.width = min(tab.width, limit)
	}
}

func (b *tabBar) draw() {
	t, r, n := &b.theme, b.rect(), float32(len(b.tabs))
	width := r.Size().X
	gap, padding := min(b.gap(), width/(8*n+1)), min(t.TextSize/3, width/(8*n+1))
	b.share(width-gap*(n-1), padding)
	b.spans = b.spans[:0]
	if len(b.tabs) == 0 {
		b.ring.drawOnStroke(false, t, Skin{}, t.Accent, r, 0)
	}
	x := float32(0)
	for i, tab := range b.tabs {
		ends := geom.V(x, x+tab.width).Round()
		face := columnOf(r, r.Min.X+min(ends.X, width), r.Min.X+min(ends.Y, width))
		b.drawTab(tab, face, i == b.index, padding-0.5)
		b.spans = append(b.spans, device.Tab{Name: tab.label.text, From: clampTo(1, ends.X/width), To: clampTo(1, ends.Y/width)})
		x += tab.width + gap
	}
	if !slices.Equal(b.spans, *b.control.Tabs) {
		spans := slices.Clone(b.spans)
		b.control.Tabs = &spans
	}
}

func (b *tabBar) drawTab(tab *tab, r geom.Rect, chosen bool, padding float32) {
	t, state := &b.theme, b.partState(tab.hovering)
	figure, fill, textColor := t.buttonLook(r, state, !chosen)
	skin := t.Tab.or(t.QuietButton.or(&t.Field)).in(state)
	if chosen {
		skin = t.ChosenTab.or(&t.Button).in(state)
		if state.Disabled {
			figure = figure.Stroke(t.Muted, t.ringWidth()/3)
		}
		if b.control.focused && t.strokesRing() {
			figure = figure.Stroke(t.Focus, t.ringWidth())
		}
		b.ring.drawOnStroke(b.control.focused, t, skin, fill, r, t.ringWidth())
	}
	tab.face.draw(r, skin, figure)
	tab.label.draw(columnOf(r, r.Min.X+padding, r.Max.X-padding), 0.5, textColor)
}
