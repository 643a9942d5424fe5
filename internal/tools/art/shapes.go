package art

import "strings"

// Box fills a rectangle.
func (c Canvas) Box(x, y, w, h int, color Color) {
	for row := range h {
		for col := range w {
			c.Dot(x+col, y+row, color)
		}
	}
}

// Frame draws the one-pixel border of a rectangle.
func (c Canvas) Frame(x, y, w, h int, color Color) {
	c.Box(x, y, w, 1, color)
	c.Box(x, y+h-1, w, 1, color)
	c.Box(x, y+1, 1, h-2, color)
	c.Box(x+w-1, y+1, 1, h-2, color)
}

// Round fills a rectangle with rounded corners.
func (c Canvas) Round(x, y, w, h, radius int, color Color) {
	for row := range h {
		for col := range w {
			dx := max(0, 2*(radius-min(col, w-1-col))-1)
			dy := max(0, 2*(radius-min(row, h-1-row))-1)
			if dx*dx+dy*dy < max(1, 4*radius*radius-2*radius) {
				c.Dot(x+col, y+row, color)
			}
		}
	}
}

// Oval fills the ellipse that fits a rectangle.
func (c Canvas) Oval(x, y, w, h int, color Color) {
	for row := range h {
		for col := range w {
			if inOval(col, row, w, h) {
				c.Dot(x+col, y+row, color)
			}
		}
	}
}

// Ring draws the one-pixel border of the same ellipse as Oval.
func (c Canvas) Ring(x, y, w, h int, color Color) {
	for row := range h {
		for col := range w {
			if inOval(col, row, w, h) && !inOval(col-1, row-1, w-2, h-2) {
				c.Dot(x+col, y+row, color)
			}
		}
	}
}

func inOval(x, y, w, h int) bool {
	dx, dy, area := int64((2*x+1-w)*h), int64((2*y+1-h)*w), int64(w*h)
	return dx*dx+dy*dy < area*area
}

// Line draws a line that includes both ends.
func (c Canvas) Line(x0, y0, x1, y1 int, color Color) {
	steps := max(x1-x0, x0-x1, y1-y0, y0-y1)
	along := func(from, to, i int) int { return (from<<16 + (to-from)*i<<16/max(steps, 1) + 1<<15) >> 16 }
	for i := range steps + 1 {
		c.Dot(along(x0, x1, i), along(y0, y1, i), color)
	}
}

// Pattern draws rows of digits, separated by white space. A digit is an index into
// palette, and any other character leaves its pixel alone.
func (c Canvas) Pattern(x, y int, rows string, palette ...Color) {
	for dy, row := range strings.Fields(rows) {
		for dx, char := range row {
			if char >= '0' && char <= '9' {
				c.Dot(x+dx, y+dy, palette[char-'0'])
			}
		}
	}
}
