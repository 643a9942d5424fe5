package text

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text/internal/layout"
)

// fitter is a label as a layout sees it.
type fitter Label

// SizeWithin implements layout.Text.
func (f *fitter) SizeWithin(width float32) geom.Vec {
	l := (*Label)(f)
	if width == l.room || l.room == 0 && l.size.X <= width {
		return l.size
	}
	return l.layOutWithin(width).size
}

// Fit implements layout.Text. The origin moves to the side that the lines are aligned to, so that
// the letters there stay still when the text changes.
func (f *fitter) Fit(r geom.Rect) geom.Vec {
	l := (*Label)(f)
	room, origin := max(r.Size().X, 1), l.origin
	if f.SizeWithin(0).X <= room {
		room = 0
	}
	switch align := l.style.Align; {
	case align == Center:
		origin.X = 0.5
	case align == Right || align != Left && layout.RightToLeft(l.laidOutText()):
		origin.X = 1
	default:
		origin.X = 0
	}
	if room != l.room || origin != l.origin {
		l.room, l.origin = room, origin
		l.build()
	}
	top := max(r.Center().Y-l.size.Y/2, r.Min.Y)
	return geom.Vec{X: r.At(origin).X, Y: top + l.size.Y*origin.Y}
}

// String implements layout.Text.
func (f *fitter) String() string { return (*Label)(f).Text() }

// laidOutText is valid until the text changes.
func (l *Label) laidOutText() string {
	if l.rich != nil {
		return l.rich.laidOutText()
	}
	return l.text
}

// layOutWithin lays the label's text out so that it wraps at a width too, unless that is zero.
func (l *Label) layOutWithin(width float32) textLayout {
	style := l.style
	if width > 0 && !(style.Wrap > 0 && style.Wrap < width) {
		style.Wrap = width
	}
	if l.rich != nil {
		return l.rich.layOut(style)
	}
	return l.list.rasterizer.layOut(l.text, style)
}
