// Package inspect reports what a game's ticks cost and why they ran, and switches
// optimizations off for measuring.
//
// It has no JavaScript. The panel that shows this information on the page is package
// [github.com/drowse-engine/drowse/inspect/overlay].
package inspect
