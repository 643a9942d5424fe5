//go:build !js

package firefox

import (
	"image"
	"testing"

	"github.com/drowse-engine/drowse/internal/browsertest"
	"github.com/drowse-engine/drowse/internal/picture"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const width, height = 480, 320

// leeway is how far an example may look different in two browsers.
type leeway struct {
	share float64 // of the pixels, as the browsers choose different fonts
	shift int     // in pixels, for a camera that starts at a random place
}

// allows reports whether got looks like want. With a shift, it samples every fourth row and column.
func (l leeway) allows(got, want *image.RGBA) bool {
	if float64(picture.Compare(got, want, 3).Off) <= l.share*width*height {
		return true
	}
	for dy := -l.shift; dy <= l.shift; dy++ {
		for dx := -l.shift; dx <= l.shift; dx++ {
			if l.shift > 0 && shareOff(got, want, image.Pt(dx, dy)) <= l.share {
				return true
			}
		}
	}
	return false
}

func shareOff(got, want *image.RGBA, shift image.Point) float64 {
	both := got.Rect.Intersect(want.Rect.Sub(shift))
	var off, all float64
	for y := both.Min.Y; y < both.Max.Y; y += 4 {
		for x := both.Min.X; x < both.Max.X; x += 4 {
			a, b := got.RGBAAt(x, y), want.RGBAAt(x+shift.X, y+shift.Y)
			if all++; !near(a.R, b.R) || !near(a.G, b.G) || !near(a.B, b.B) {
				off++
			}
		}
	}
	return off / all
}

func near(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 }

// open plays an example until it rests, and checks that it looks as it does in Chromium.
func open(t *testing.T, b *Browser, name string, l leeway) (*page, *image.RGBA) {
	var want *image.RGBA
	if !t.Run("Chromium", func(t *testing.T) {
		page := browsertest.Play(t, "../../examples/"+name, browsertest.Options{Width: width, Height: height})
		page.AssertAsleep()
		want = page.Screenshot()
	}) {
		t.FailNow()
	}
	p := play(t, b, "../../examples/"+name, width, height)
	p.assertAsleep()
	got := p.screenshot()
	if !l.allows(got, want) {
		t.Errorf("Firefox and Chromium differ: %v", picture.Compare(got, want, 3))
	}
	return p, got
}

// assertRestsChanged returns the picture at rest, which must differ from before.
func (p *page) assertRestsChanged(before *image.RGBA) *image.RGBA {
	p.t.Helper()
	p.assertAsleep()
	after := p.screenshot()
	if picture.Compare(after, before, 3).Off == 0 {
		p.t.Error("the input changed nothing")
	}
	return after
}

func (p *page) walkRight() {
	p.key(arrowRight, "keyDown")
	p.waitFrames(5)
	p.key(arrowRight, "keyUp")
}

func TestExamplesDrawTakeInputAndSleep(t *testing.T) {
	b := launch(t)
	t.Run("hello", func(t *testing.T) {
		p, start := open(t, b, "hello", leeway{})
		p.walkRight()
		p.assertRestsChanged(start)
	})
	t.Run("office", func(t *testing.T) {
		p, start := open(t, b, "office", leeway{share: 0.25, shift: 48})
		p.click(width/2-64, height/2)
		clicked := p.assertRestsChanged(start)
		p.walkRight()
		p.assertRestsChanged(clicked)
	})
	t.Run("crowd", func(t *testing.T) {
		p, title := open(t, b, "crowd", leeway{share: 0.2})
		p.key(enter, "keyDown", "keyUp") // Play has the keyboard
		p.waitFrames(10)
		p.key(escape, "keyDown", "keyUp")
		p.assertRestsChanged(title)
	})
}
