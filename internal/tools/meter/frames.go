//go:build !js

package meter

import (
	"errors"
	"maps"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// oneProcessFlag keeps a page's frames of other sites in its own process. The probe
// cannot get ahead of the scripts of a frame that has a process to itself.
const oneProcessFlag = "--disable-site-isolation-trials"

// askTallies evaluates a member of every tally: the page's own, and one for each frame
// of another origin. It leaves out those that are gone or answer null.
func askTallies[T any](t *tab, member string) (map[runtime.ExecutionContextID]T, error) {
	t.mu.Lock()
	tallies := slices.Collect(maps.Keys(t.tallies))
	t.mu.Unlock()
	answers := map[runtime.ExecutionContextID]T{}
	for _, id := range tallies {
		answer, err := askTally[T](t, id, member)
		if err != nil {
			return nil, err
		}
		if answer != nil {
			answers[id] = *answer
		}
	}
	return answers, nil
}

func askTally[T any](t *tab, id runtime.ExecutionContextID, member string) (*T, error) {
	answer, err := evaluate[*T](t, "window.__drowseMeter?."+member, chromedp.EvalAwaitPromise, func(p *runtime.EvaluateParams) { p.ContextID = id })
	if isFrameGone(err) {
		return nil, nil
	}
	return answer, err
}

// tellTallies calls a method of every tally.
func tellTallies(t *tab, method string) error {
	_, err := askTallies[chromedp.Void](t, method)
	return err
}

// isFrameGone reports whether a question failed because its frame was removed or went elsewhere.
func isFrameGone(err error) bool {
	_, refused := errors.AsType[*cdp.Error](err)
	return refused
}

// readCounts returns the sum of what the page and its frames did since the tallies were reset.
func (t *tab) readCounts() (counts, error) {
	answers, err := askTallies[counts](t, "read()")
	if err != nil {
		return counts{}, err
	}
	all := slices.Collect(maps.Values(answers))
	top := slices.IndexFunc(all, func(c counts) bool { return c.Top })
	if top < 0 || !all[top].Started {
		return counts{}, errors.New("the page reloaded or went elsewhere while it was measured")
	}
	sum := all[top]
	for _, frame := range slices.Delete(all, top, top+1) {
		sum.add(frame)
	}
	return sum, nil
}
