//go:build linux

package windowtest

import (
	"image"
	"slices"
	"strconv"
	"testing"

	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
)

// Window is the first window that shows on a display.
type Window struct {
	*Display
	t      testing.TB
	window xproto.Window
	gone   func() bool
}

// Watch returns the window that this process is about to open.
func (d *Display) Watch(t testing.TB) *Window {
	return &Window{Display: d, t: t, gone: func() bool { return false }}
}

// find returns the topmost visible window that belongs to a program, or 0.
func (d *Display) find(parent xproto.Window) xproto.Window {
	tree, err := xproto.QueryTree(d.conn, parent).Reply()
	if err != nil {
		return 0
	}
	for _, child := range slices.Backward(tree.Children) {
		attributes, err := xproto.GetWindowAttributes(d.conn, child).Reply()
		if err != nil || attributes.MapState != xproto.MapStateViewable {
			continue
		}
		if len(d.property(child, "WM_CLASS")) > 0 {
			return child
		}
		if inner := d.find(child); inner != 0 {
			return inner
		}
	}
	return 0
}

// ID waits for the window to show, and returns its number as xdotool takes it.
func (w *Window) ID() string {
	w.t.Helper()
	Until(w.t, "the window shows", func() bool {
		if w.window == 0 && w.gone() {
			w.t.Fatal("the game ended before its window showed")
		}
		if w.window == 0 {
			w.window = w.find(w.root)
		}
		return w.window != 0
	})
	return strconv.Itoa(int(w.window))
}

// Do runs xdotool once the window shows. An argument "WINDOW" stands for it.
func (w *Window) Do(args ...string) string {
	w.t.Helper()
	args, window := slices.Clone(args), w.ID()
	for i := range args {
		if args[i] == "WINDOW" {
			args[i] = window
		}
	}
	return w.Display.Do(w.t, args...)
}

// Property returns one of the window's X properties, such as _NET_WM_NAME.
func (w *Window) Property(name string) []byte {
	w.t.Helper()
	w.ID()
	return w.property(w.window, name)
}

// Screenshot returns what the X server shows in the window.
func (w *Window) Screenshot() *image.RGBA {
	w.t.Helper()
	w.ID()
	var shot *image.RGBA
	Until(w.t, "the window can be read", func() bool { // not while it changes its size
		size, err := xproto.GetGeometry(w.conn, xproto.Drawable(w.window)).Reply()
		if err != nil {
			w.t.Fatalf("the window is gone: %v", err)
		}
		reply, err := xproto.GetImage(w.conn, xproto.ImageFormatZPixmap, xproto.Drawable(w.window), 0, 0, size.Width, size.Height, ^uint32(0)).Reply()
		if err == nil {
			shot = &image.RGBA{Pix: reply.Data, Stride: 4 * int(size.Width), Rect: image.Rect(0, 0, int(size.Width), int(size.Height))}
		}
		return err == nil
	})
	for p := shot.Pix; len(p) >= 4; p = p[4:] {
		p[0], p[2], p[3] = p[2], p[0], 255
	}
	return shot
}

// WaitPicture waits for a screenshot that passes a check, and returns it.
func (w *Window) WaitPicture(what string, check func(*image.RGBA) bool) (shot *image.RGBA) {
	w.t.Helper()
	Until(w.t, what, func() bool {
		shot = w.Screenshot()
		return check(shot)
	})
	return shot
}

// Presented returns the rectangles that the X server is given for the window while fn runs.
func (w *Window) Presented(fn func()) (areas []image.Rectangle) {
	w.t.Helper()
	w.ID()
	if err := damage.Init(w.conn); err != nil {
		w.t.Fatal(err)
	}
	id, err := damage.NewDamageId(w.conn)
	if err == nil {
		_, err = damage.QueryVersion(w.conn, 1, 1).Reply()
	}
	if err == nil {
		err = damage.CreateChecked(w.conn, id, xproto.Drawable(w.window), damage.ReportLevelRawRectangles).Check()
	}
	if err != nil {
		w.t.Fatal(err)
	}
	take := func() (areas []image.Rectangle) {
		w.conn.Sync()
		for event, _ := w.conn.PollForEvent(); event != nil; event, _ = w.conn.PollForEvent() {
			if e, ok := event.(damage.NotifyEvent); ok && e.Damage == id {
				areas = append(areas, image.Rect(0, 0, int(e.Area.Width), int(e.Area.Height)).Add(image.Pt(int(e.Area.X), int(e.Area.Y))))
			}
		}
		return areas
	}
	take() // the server first reports the whole window
	fn()
	defer damage.Destroy(w.conn, id)
	return take()
}
