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
// cannot run before the scripts of a frame that has its own process.
const oneProcessFlag = "--disable-site-isolation-trials"

// evalTallies evaluates a member of every tally. A tally is the probe's set of counters: the page has
// one, and so does each frame of another origin. Those that are gone or answer null are left out.
func evalTallies[T any](t *tab, member string) (map[runtime.ExecutionContextID]T, error) {
	t.mu.Lock()
	tallies := slices.Collect(maps.Keys(t.tallies))
	t.mu.Unlock()
	answers := map[runtime.ExecutionContextID]T{}
	for _, id := range tallies {
		answer, err := evalTally[T](t, id, member)
		if err != nil {
			return nil, err
		}
		if answer != nil {
			answers[id] = *answer
		}
	}
	return answers, nil
}

func evalTally[T any](t *tab, id runtime.ExecutionContextID, member string) (*T, error) {
	answer, err := evaluate[*T](t, "window.__drowseMeter?."+member, chromedp.EvalAwaitPromise, func(p *runtime.EvaluateParams) { p.ContextID = id })
	if isFrameGone(err) {
		return nil, nil
	}
	return answer, err
}

// callTallies calls a method of every tally.
func callTallies(t *tab, method string) error {
	_, err := evalTallies[chromedp.Void](t, method)
	return err
}

// isFrameGone reports whether an evaluation failed because its frame was removed or navigated away.
func isFrameGone(err error) bool {
	_, refused := errors.AsType[*cdp.Error](err)
	return refused
}

// readCounts returns the sum of what the page and its frames did since the tallies were reset.
func (t *tab) readCounts() (counts, error) {
	answers, err := evalTallies[counts](t, "read()")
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
