//go:build !drowse_desktop

package main

import "github.com/drowse-engine/drowse"

// countFrames does nothing, since the meter counts a page's frames.
func countFrames(*drowse.App) {}
