//go:build !js

package ui

import "github.com/drowse-engine/drowse/internal/engine/overlay"

// inBrowser reports whether a focused text box is drawn by the page.
const inBrowser = false

func newPage(o *overlay.Overlay) overlay.Page { return overlay.NewFake(o) }
