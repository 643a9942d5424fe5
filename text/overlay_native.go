//go:build !js

package text

import (
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

const (
	// legibleSize is the fewest pixels to the em at which a smooth font can be read.
	legibleSize = 8
	// growTime is how long a label may be smaller than that, as one that pops up is.
	growTime = 250 * time.Millisecond
)

// overlay does nothing here: without a page, labels are always sprites.
type overlay struct{}

func (*Label) wantsOverlay() bool { return false }

func (*overlay) setText(*textLayout, geom.Vec) {}

func (*rich) setFragments(*builder) {}

// updateOverlay gives a window its full resolution back if a canvas of pixel art leaves a label too few pixels.
func (l *Label) updateOverlay() {
	if !onDesktop || !l.isIllegible() {
		return
	}
	r := l.list.rasterizer
	if r.platform.illegible[l] {
		return
	}
	r.platform.illegible[l] = true
	ext.After(ext.RealTime(r.app), loop.CauseHere("a label is too small for pixel art"), growTime, func() {
		delete(r.platform.illegible, l)
		if l.Alive() && l.isIllegible() {
			ext.StopPixelArt(r.app)
		}
	})
}

func (l *Label) isIllegible() bool {
	if !ext.DisplayOf(l.list.rasterizer.app).Pixelated || l.style.Font.bitmap() != nil {
		return false
	}
	a := ext.AppearanceOf(l.Node)
	size := l.style.normalized().Size * screenScaleOf(a).scale
	return a.OnCanvas && !a.Hidden && size > 0 && size < legibleSize
}

func (*Label) removeOverlay() {}
