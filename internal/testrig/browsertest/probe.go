//go:build !js

package browsertest

import (
	_ "embed" // for the probe
	"fmt"
	"strings"
	"testing"
	"time"
)

// ProbeScript must run in a page before the page's own scripts.
//
//go:embed probe.js
var ProbeScript string

// Probe watches a page in any browser, by running scripts in it.
type Probe struct {
	t      testing.TB
	eval   func(script string, result any) error
	errors func() []string
}

// NewProbe takes a browser's ways to do what Eval and Page.Errors do.
func NewProbe(t testing.TB, eval func(script string, result any) error, errors func() []string) Probe {
	return Probe{t, eval, errors}
}

// Eval runs JavaScript, awaits its value, and decodes that as JSON into result
// unless result is nil. For a script that navigates or reloads, use Leave.
func (p Probe) Eval(script string, result any) {
	p.t.Helper()
	if err := p.eval(script, result); err != nil {
		p.t.Fatalf("%s: %v", script, err)
	}
}

// Leave runs JavaScript that takes the tab to another document, and waits until that one
// answers. Eval would fail whenever the old document went before it had answered.
func (p Probe) Leave(script string) {
	p.t.Helper()
	var old float64
	p.Eval("performance.timeOrigin", &old)
	lost := p.eval(script, nil)
	p.wait(fmt.Sprintf("another document after %s (its error: %v)", script, lost), func() (bool, error) {
		var now float64
		err := p.eval("performance.timeOrigin", &now)
		return now != old, err
	})
}

// WaitFor waits until a JavaScript expression is truthy, across reloads too. It
// polls from outside, so the page gets no timer or frame from it.
func (p Probe) WaitFor(expression string) {
	p.t.Helper()
	p.wait(expression, func() (bool, error) {
		var done bool
		err := p.eval("(async () => !!(await ("+expression+")))()", &done)
		return done, err
	})
}

// wait retries after errors, since a page that is reloading cannot answer.
func (p Probe) wait(what string, done func() (bool, error)) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		ok, err := done()
		if ok && err == nil {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("gave up waiting for %s (last error: %v)\nthe page says: %q", what, err, p.Text())
		}
	}
}

// Text returns the text that the page shows.
func (p Probe) Text() string {
	p.t.Helper()
	var text string
	p.Eval("document.documentElement.innerText", &text)
	return strings.TrimSpace(text)
}

// Counts is what a page has done since it loaded. In the page it is probe.counts.
type Counts struct {
	RAF      int // requestAnimationFrame callbacks run
	Timers   int // setTimeout and setInterval callbacks run
	GLCalls  int // WebGL2 calls of any kind
	Draws    int // draw calls
	Clears   int // rectangles cleared
	Frames   int // runs of script that drew or cleared
	Uploaded int // bytes sent to buffers and textures
}

// Since returns what was counted after earlier.
func (c Counts) Since(earlier Counts) Counts {
	return Counts{
		c.RAF - earlier.RAF, c.Timers - earlier.Timers, c.GLCalls - earlier.GLCalls,
		c.Draws - earlier.Draws, c.Clears - earlier.Clears, c.Frames - earlier.Frames, c.Uploaded - earlier.Uploaded,
	}
}

// Counts returns the page's counts so far.
func (p Probe) Counts() Counts {
	p.t.Helper()
	var counts Counts
	p.Eval("probe.counts", &counts)
	return counts
}

// WaitFirstFrame waits until the page has drawn with WebGL2. It gives up at the
// first error in the page.
func (p Probe) WaitFirstFrame() {
	p.t.Helper()
	p.wait("the first frame", func() (drawn bool, err error) {
		if err = p.eval("probe.counts.frames > 0", &drawn); drawn {
			return true, err
		}
		if errors := p.errors(); len(errors) > 0 {
			p.t.Fatalf("no first frame: %s\nthe page says: %q", strings.Join(errors, "\n"), p.Text())
		}
		return false, err
	})
}

// WaitFrames calls cause, and waits until the page has drawn n frames. It counts from
// before the call, since a short animation can end before a slow test looks again.
func (p Probe) WaitFrames(n int, cause func()) {
	p.t.Helper()
	want := p.Counts().Frames + n
	cause()
	p.WaitFor(fmt.Sprint("probe.counts.frames >= ", want))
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
func (p Probe) watch(milliseconds, frames int) (a activity, err error) {
	err = p.eval(fmt.Sprintf("probe.watch(%d, %d)", milliseconds, frames), &a)
	return a, err
}

// WaitQuiet waits until no rAF is pending and nothing has run for a few frames,
// so that the screen is up to date. Timers may be pending.
func (p Probe) WaitQuiet() {
	p.t.Helper()
	p.waitQuiet(true)
}

func (p Probe) waitQuiet(timersAllowed bool) {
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
func (p Probe) AssertAsleep() {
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
