package overlay

// Fake is the page where there is no browser. Like one, it takes the keyboard from an
// element that is removed or disabled.
type Fake struct {
	// Writes counts what a browser would have had to change.
	Writes int

	overlay *Overlay
	focused int
}

// NewFake returns a [Fake].
func NewFake(o *Overlay) Page { return &Fake{overlay: o} }

// Insert implements Page.
func (f *Fake) Insert(int, int, Role) { f.Writes++ }

// Remove implements Page.
func (f *Fake) Remove(id int) {
	if f.Writes++; f.focused == id {
		f.Focus(0)
	}
}

// Describe implements Page.
func (f *Fake) Describe(id int, traits *Traits) {
	if f.Writes++; f.focused == id && traits.Disabled {
		f.Focus(0)
	}
}

// Place implements Page.
func (f *Fake) Place(int, Place) { f.Writes++ }

// SetText implements Page.
func (f *Fake) SetText(int, string) { f.Writes++ }

// SetPercent implements Page.
func (f *Fake) SetPercent(int, int) { f.Writes++ }

// SetHand implements Page.
func (f *Fake) SetHand(bool) { f.Writes++ }

// Focus implements Page.
func (f *Fake) Focus(id int) {
	if f.focused != id {
		f.focused = id
		f.overlay.Post(Focused, id, "")
	}
}

// Focused returns the id of the element that has the keyboard, or 0.
func (f *Fake) Focused() int { return f.focused }
