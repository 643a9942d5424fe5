//go:build drowse_desktop && !js

package window

import (
	"image"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// boxPixels is what presenting one more box costs, in pixels of a whole frame.
const boxPixels = 160 * 160

// presenter gets the canvas onto the screen.
type presenter struct {
	// copyPart shows a part of the back buffer, counted from its bottom left corner. It is nil where only a swap can.
	copyPart func(x, y, width, height int32)
	// swapWaits is true if a swap waits for the screen's refresh. Unlike a copy, it then never tears.
	swapWaits bool

	shown     bool
	shownAt   time.Duration
	exposed   bool // the system has lost the window's pixels
	swapped   bool // in the last frame
	swappedAt time.Duration
	size      image.Point // of the last swap
}

func newPresenter(way desktop.Presenting) presenter {
	p := systemPresenter()
	if way == desktop.PresentWhole || way == desktop.PresentAlways {
		p.copyPart = nil
	}
	return p
}

func (w *window) Present() {
	if !w.HasPicture() || w.state&platform.Hidden != 0 {
		return
	}
	if !w.shown {
		w.shown, w.shownAt, w.exposed = true, w.Now(), true
		w.glfw.Show()
		if w.glfw.GetMonitor() != nil { // Show leaves such a window alone
			w.glfw.Focus()
		}
	}
	damage, all := w.TakeDamage(), frame.Box{X1: int32(w.pixels.X), Y1: int32(w.pixels.Y)}
	switch {
	case w.size != w.pixels || w.exposed:
		w.size = w.pixels
		if !w.swapped {
			w.swap(all) // Mesa looks at the window's size only in the first draw after a swap
		}
		w.swap(all)
	case len(damage) == 0 && w.untilRepeat() != 0:
	case !w.paysToCopy(damage, all):
		w.swap(all)
	default:
		w.copyParts(damage, all)
	}
}

// untilRepeat returns the time until the same picture is to be presented again, or platform.Never.
func (w *window) untilRepeat() time.Duration {
	if w.options.Presenting != desktop.PresentAlways || !w.shown || w.state&platform.Hidden != 0 {
		return platform.Never
	}
	return max(w.swappedAt+w.Interval()-w.Now(), 0)
}

func (w *window) swap(all frame.Box) {
	w.exposed, w.swapped, w.swappedAt = false, true, w.Now()
	w.Show(all, all.Y1)
	w.glfw.SwapBuffers()
}

// paysToCopy leaves large changes and full screen, where no compositor hides a tear, to a swap that waits.
func (w *window) paysToCopy(damage []frame.Box, all frame.Box) bool {
	cost := 0
	for _, box := range damage {
		cost += box.Area() + boxPixels
	}
	if w.swapWaits {
		return w.copyPart != nil && w.state&platform.Fullscreen == 0 && cost < all.Area()/4
	}
	return w.copyPart != nil && cost < all.Area()+boxPixels
}

func (w *window) copyParts(damage []frame.Box, all frame.Box) {
	for _, box := range damage {
		w.Show(box.Intersect(all), all.Y1)
	}
	// If Mesa has just seen a size that no event has told of yet, a box outside its buffer would end the process.
	if w.swapped && w.followSize() {
		w.swap(all)
		w.exposed = true
		return
	}
	w.swapped = false
	for _, box := range damage {
		if box = box.Intersect(all); !box.Empty() {
			w.copyPart(box.X0, all.Y1-box.Y1, box.X1-box.X0, box.Y1-box.Y0)
		}
	}
}
