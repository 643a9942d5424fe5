//go:build !js

package desktop

import (
	"cmp"
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"
)

// maxCursorSide is the limit that browsers have too.
const maxCursorSide = 128

// Cursor is a CSS name such as "pointer", or a picture.
type Cursor struct {
	Name string
	// Image is nil for a cursor of the system's. Hot is its pixel that points.
	Image image.Image
	Hot   image.Point
}

// cursor holds CSS values. That of a control wins over the game's, except for the hand, as on a page.
type cursor struct {
	game, control, shown string
	known                map[string]*Cursor
}

// SetControlCursor shows a cursor, by its CSS name, in place of the game's. "" gives the game's back.
func (h *Host) SetControlCursor(name string) {
	h.cursor.control = name
	h.showCursor()
}

func (h *Host) showCursor() {
	c := &h.cursor
	value := cmp.Or(c.control, c.game)
	if value == "pointer" {
		value = cmp.Or(c.game, value)
	}
	if value == c.shown {
		return
	}
	if c.known == nil {
		c.known = map[string]*Cursor{}
	}
	if c.known[value] == nil {
		c.known[value] = h.parseCursor(value)
	}
	c.shown = value
	h.Window.SetCursor(c.known[value])
}

var cursorImage = regexp.MustCompile(`^\s*url\(\s*["']?(.*?)["']?\s*\)(?:\s+(\d+)\s+(\d+))?`)

// parseCursor reads a name, or a value such as "url(hand.png) 4 0, pointer".
func (h *Host) parseCursor(value string) *Cursor {
	c := &Cursor{Name: strings.TrimSpace(value[strings.LastIndex(value, ",")+1:])}
	parts := cursorImage.FindStringSubmatch(value)
	if parts == nil || isURL(parts[1]) { // fetching one would stall the tick
		return c
	}
	pixels, err := h.ReadImage(parts[1])
	if err == nil && max(pixels.Size().X, pixels.Size().Y) > maxCursorSide {
		err = fmt.Errorf("%s: a cursor has at most %d pixels on a side", parts[1], maxCursorSide)
	}
	if err != nil {
		h.Warn(err)
		return c
	}
	picture := image.NewRGBA(image.Rectangle{Max: pixels.Size()})
	pixels.Read(picture)
	x, _ := strconv.Atoi(parts[2])
	y, _ := strconv.Atoi(parts[3])
	c.Image, c.Hot = picture, image.Pt(min(x, picture.Rect.Max.X-1), min(y, picture.Rect.Max.Y-1))
	return c
}
