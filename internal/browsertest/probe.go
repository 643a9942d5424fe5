//go:build !js

package browsertest

import (
	_ "embed" // for the probe
	"fmt"
	"strings"
)

//go:embed probe.js
var probeScript string

// Counts is what a page has done since it loaded. In the page it is probe.counts.
type Counts struct {
	RAF      int // requestAnimationFrame callbacks run
	Timers   int // setTimeout and setInterval callbacks run
	GLCalls  int // WebGL2 calls of any kind
	Draws    int // draw calls
	Frames   int // runs of script that drew or cleared
	Uploaded int // bytes sent to buffers and textures
}

// Since returns what was counted after earlier.
func (c Counts) Since(earlier Counts) Counts {
	return Counts{
		c.RAF - earlier.RAF, c.Timers - earlier.Timers, c.GLCalls - earlier.GLCalls,
		c.Draws - earlier.Draws, c.Frames - earlier.Frames, c.Uploaded - earlier.Uploaded,
	}
}

// Counts returns the page's counts so far.
func (p *Page) Counts() Counts {
	p.t.Helper()
	var counts Counts
	p.Eval("probe.counts", &counts)
	return counts
}

// WaitFirstFrame waits until the page has drawn with WebGL2. It gives up at the
// first error in the page.
func (p *Page) WaitFirstFrame() {
	p.t.Helper()
	p.wait("the first frame", func() (drawn bool, err error) {
		if err = p.eval("probe.counts.frames > 0", &drawn); drawn {
			return true, err
		}
		if errors := p.Errors(); len(errors) > 0 {
			p.t.Fatalf("no first frame: %s\nthe page says: %q", strings.Join(errors, "\n"), p.Text())
		}
		return false, err
	})
}

// WaitFrames waits until the page has drawn n more frames.
func (p *Page) WaitFrames(n int) {
	p.t.Helper()
	p.WaitFor(fmt.Sprint("probe.counts.frames >= ", p.Counts().Frames+n))
}

// activity is what a page did while the probe watched, and what it left waiting.
type activity struct {
	Before, After Counts
	RAF, Timers   int
}

func (a activity) err(timersAllowed bool) error {
	if a.Before == a.After && a.RAF == 0 && (a.Timers == 0 || timersAllowed) {
		return nil
	}
	return fmt.Errorf("it ran %+v, and has %d rAF and %d timers pending", a.After.Since(a.Before), a.RAF, a.Timers)
}

// watch lasts for both a time and a number of the browser's frames, so that a
// starved page cannot pass for a sleeping one.
func (p *Page) watch(milliseconds, frames int) (a activity, err error) {
	err = p.eval(fmt.Sprintf("probe.watch(%d, %d)", milliseconds, frames), &a)
	return a, err
}

// WaitQuiet waits until no rAF is pending and nothing has run for a few frames,
// so that the screen is up to date. Timers may be pending.
func (p *Page) WaitQuiet() {
	p.t.Helper()
	p.waitQuiet(true)
}

func (p *Page) waitQuiet(timersAllowed bool) {
	p.t.Helper()
	p.wait("the page to come to rest", func() (bool, error) {
		a, err := p.watch(50, 3)
		if err != nil {
			return false, err
		}
		return true, a.err(timersAllowed)
	})
}

// AssertAsleep waits until the page is quiet with no timer pending, and then
// fails the test if anything runs or is scheduled. Wait for loads to end first.
func (p *Page) AssertAsleep() {
	p.t.Helper()
	p.waitQuiet(false)
	a, err := p.watch(300, 10)
	if err == nil {
		err = a.err(false)
	}
	if err != nil {
		p.t.Fatalf("the page does not stay asleep: %v", err)
	}
}
