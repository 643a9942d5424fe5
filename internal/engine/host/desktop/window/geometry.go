//go:build drowse_desktop && !js

package window

import (
	"cmp"
	"image"
	"math"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// usualSize is the size of a window whose game has none, in CSS pixels.
var usualSize = image.Pt(1280, 720)

// geometry is the window's size and place. GLFW measures those in units, which are points on a Mac and pixels elsewhere.
type geometry struct {
	pixels        image.Point
	ratio         float32 // pixels per CSS pixel
	pixelsPerUnit float32
	windowed      image.Rectangle // to go back to from full screen
	refreshRate   int             // 0 until it is asked for again
}

// measure reports whether the size has changed. A window without an area, as a minimized one on Windows, keeps its last.
func (w *window) measure() bool {
	width, height := w.glfw.GetFramebufferSize()
	units, _ := w.glfw.GetSize()
	if width <= 0 || height <= 0 || units <= 0 {
		return false
	}
	scale, _ := w.glfw.GetContentScale()
	pixels, ratio := w.pixels, w.ratio
	w.pixels, w.ratio, w.pixelsPerUnit = image.Pt(width, height), cmp.Or(w.options.PixelRatio, scale, 1), float32(width)/float32(units)
	return w.pixels != pixels || w.ratio != ratio
}

// followSize tells the game of a new size. On X11 the event for one may come before the window has it, so an exposure calls this too.
func (w *window) followSize() (changed bool) {
	if changed = w.measure(); changed {
		w.reportSize()
	}
	return changed
}

func (w *window) reportSize() {
	w.listener.Event(platform.Event{Kind: platform.Resize, Pos: geom.V(w.pixels.X, w.pixels.Y), Ratio: w.ratio})
}

// takeFirstSize gives a small game a whole multiple of its size, and keeps the window on the screen.
func (w *window) takeFirstSize() {
	w.measure()
	size, content := geom.V(w.options.Size.X, w.options.Size.Y), w.options.Content
	chosen := size.X > 0
	if !chosen {
		size = geom.V(usualSize.X, usualSize.Y)
		if content.X >= 1 && content.Y >= 1 && content.X+content.Y < 1<<16 {
			size = content.Scale(max(float32(math.Floor(float64(min(size.X/content.X, size.Y/content.Y)))), 1))
		}
	}
	size = size.Scale(w.ratio / w.pixelsPerUnit)
	if monitor := w.monitor(); monitor != nil && !chosen {
		_, _, width, height := monitor.GetWorkarea()
		left, top, right, bottom := w.glfw.GetFrameSize()
		if fits := min(float32(width-left-right)/size.X, float32(height-top-bottom)/size.Y); fits > 0 && fits < 1 {
			size = size.Scale(0.9 * fits)
		}
	}
	size = size.Round()
	w.glfw.SetSize(max(int(size.X), 1), max(int(size.Y), 1))
	w.glfw.SetPos(w.centered(size))
}

func (w *window) centered(size geom.Vec) (x, y int) {
	monitor := w.monitor()
	if monitor == nil {
		return 0, 0
	}
	x, y, width, height := monitor.GetWorkarea()
	_, top, _, _ := w.glfw.GetFrameSize()
	return x + max(width-int(size.X), 0)/2, y + max((height-int(size.Y))/2, top)
}

func (w *window) bounds() image.Rectangle {
	x, y := w.glfw.GetPos()
	width, height := w.glfw.GetSize()
	return image.Rect(x, y, x+width, y+height)
}

// monitor returns the monitor that shows most of the window, or nil if there is none.
func (w *window) monitor() *glfw.Monitor {
	best, most, bounds := glfw.GetPrimaryMonitor(), 0, w.bounds()
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); mode != nil {
			x, y := monitor.GetPos()
			shown := bounds.Intersect(image.Rect(x, y, x+mode.Width, y+mode.Height))
			if area := shown.Dx() * shown.Dy(); area > most {
				best, most = monitor, area
			}
		}
	}
	return best
}

// Interval is a little short while swaps wait for the screen. They then set the pace, since the rate is known only as a whole number.
func (w *window) Interval() time.Duration {
	if w.refreshRate == 0 {
		w.refreshRate = 60
		if monitor := w.monitor(); monitor != nil {
			if mode := monitor.GetVideoMode(); mode != nil && mode.RefreshRate >= 20 {
				w.refreshRate = mode.RefreshRate
			}
		}
	}
	if w.swapped && w.swapWaits {
		return time.Second / time.Duration(w.refreshRate+1)
	}
	return time.Second / time.Duration(w.refreshRate)
}

// SetFullscreen keeps the monitor's mode, so that entering and leaving are quick.
func (w *window) SetFullscreen(on bool) {
	monitor := w.monitor()
	if on == (w.glfw.GetMonitor() != nil) || monitor == nil || on && w.state&platform.Hidden != 0 { // it has no size to go back to
		return
	}
	if !on {
		w.glfw.SetMonitor(nil, w.windowed.Min.X, w.windowed.Min.Y, w.windowed.Dx(), w.windowed.Dy(), 0)
	} else if mode := monitor.GetVideoMode(); mode != nil {
		w.windowed = w.bounds()
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
	w.setState(platform.Fullscreen, w.glfw.GetMonitor() != nil)
}
