//go:build !js

package overlay

// InBrowser reports whether a focused text box is drawn by the page.
const InBrowser = false

func newPage(o *Overlay) Page { return &Fake{overlay: o} }
