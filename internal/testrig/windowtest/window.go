//go:build linux

package windowtest

import (
	"bytes"
	"image"
	"slices"
	"strconv"

	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
)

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

// Window waits for the game's window to show, and returns its number as xdotool takes it.
func (g *Game) Window() string {
	g.t.Helper()
	Until(g.t, "the window shows", func() bool {
		if g.window == 0 && g.Ended() {
			g.t.Fatalf("the game ended with the code %d before its window showed", g.code)
		}
		if g.window == 0 {
			g.window = g.find(g.root)
		}
		return g.window != 0
	})
	return strconv.Itoa(int(g.window))
}

// Do runs xdotool once the window shows. An argument "WINDOW" stands for it.
func (g *Game) Do(args ...string) string {
	g.t.Helper()
	args, window := slices.Clone(args), g.Window()
	for i := range args {
		if args[i] == "WINDOW" {
			args[i] = window
		}
	}
	return g.Display.Do(g.t, args...)
}

// Click clicks a pixel of the window.
func (g *Game) Click(x, y int) {
	g.t.Helper()
	g.Do("mousemove", "--window", "WINDOW", strconv.Itoa(x), strconv.Itoa(y), "click", "1")
}

// Property returns one of the window's X properties, such as _NET_WM_NAME.
func (g *Game) Property(name string) []byte {
	g.t.Helper()
	g.Window()
	return g.property(g.window, name)
}

// Screenshot returns what the X server shows in the window.
func (g *Game) Screenshot() *image.RGBA {
	g.t.Helper()
	g.Window()
	var shot *image.RGBA
	Until(g.t, "the window can be read", func() bool { // not while it changes its size
		size, err := xproto.GetGeometry(g.conn, xproto.Drawable(g.window)).Reply()
		if err != nil {
			g.t.Fatalf("the window is gone: %v", err)
		}
		reply, err := xproto.GetImage(g.conn, xproto.ImageFormatZPixmap, xproto.Drawable(g.window), 0, 0, size.Width, size.Height, ^uint32(0)).Reply()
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
func (g *Game) WaitPicture(what string, check func(*image.RGBA) bool) (shot *image.RGBA) {
	g.t.Helper()
	Until(g.t, what, func() bool {
		shot = g.Screenshot()
		return check(shot)
	})
	return shot
}

// IsBlank reports whether a picture has one color.
func IsBlank(img *image.RGBA) bool { return bytes.Equal(img.Pix[4:], img.Pix[:len(img.Pix)-4]) }

// Presented returns the rectangles that the X server is given for the window while fn runs.
func (g *Game) Presented(fn func()) (areas []image.Rectangle) {
	g.t.Helper()
	g.Window()
	if err := damage.Init(g.conn); err != nil {
		g.t.Fatal(err)
	}
	id, err := damage.NewDamageId(g.conn)
	if err == nil {
		_, err = damage.QueryVersion(g.conn, 1, 1).Reply()
	}
	if err == nil {
		err = damage.CreateChecked(g.conn, id, xproto.Drawable(g.window), damage.ReportLevelRawRectangles).Check()
	}
	if err != nil {
		g.t.Fatal(err)
	}
	take := func() (areas []image.Rectangle) {
		g.conn.Sync()
		for event, _ := g.conn.PollForEvent(); event != nil; event, _ = g.conn.PollForEvent() {
			if e, ok := event.(damage.NotifyEvent); ok && e.Damage == id {
				areas = append(areas, image.Rect(0, 0, int(e.Area.Width), int(e.Area.Height)).Add(image.Pt(int(e.Area.X), int(e.Area.Y))))
			}
		}
		return areas
	}
	take() // the server first reports the whole window
	fn()
	defer damage.Destroy(g.conn, id)
	return take()
}
