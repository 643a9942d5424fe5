//go:build !js

package meter

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// findKey takes a KeyboardEvent.code, such as KeyW, or its key, such as w.
func findKey(name string) (*kb.Key, error) {
	for _, r := range slices.Sorted(maps.Keys(kb.Keys)) {
		if k := kb.Keys[r]; !k.Shift && name != "" && (strings.EqualFold(k.Code, name) || strings.EqualFold(k.Key, name)) {
			return k, nil
		}
	}
	return nil, fmt.Errorf("no key is named %q: use a KeyboardEvent code, such as ArrowRight, KeyW or Space", name)
}

var errNotHeld = errors.New("the held keys did not reach the game: the page kept the focus or the keys from its canvas")

// candidate is the canvas in one tally that is most likely the game.
type candidate struct {
	Rank    []float64 `json:"rank"`
	Holding bool      `json:"holding"`
	tally   runtime.ExecutionContextID
}

// findGame returns the canvas that the keys are for, or nil if the page shows none.
func (t *tab) findGame() (*candidate, error) {
	candidates, err := evalTallies[candidate](t, "keys.candidate()")
	var best *candidate
	for _, id := range slices.Sorted(maps.Keys(candidates)) {
		if c := candidates[id]; best == nil || slices.Compare(c.Rank, best.Rank) > 0 {
			c.tally, best = id, &c
		}
	}
	return best, err
}

// hold gives the game the focus, and presses the named keys anew.
func (t *tab) hold(names []string) error {
	if len(names) == 0 {
		return nil
	}
	game, err := t.findGame()
	if game != nil {
		_, err = evalTally[chromedp.Void](t, game.tally, "keys.focus()")
	}
	if err != nil {
		return err
	}
	return t.withTimeout(func(ctx context.Context) error {
		return errors.Join(sendKeys(ctx, input.DispatchKeyEventTypeKeyUp, names), sendKeys(ctx, input.DispatchKeyEventTypeKeyDown, names))
	})
}

// checkHeld returns errNotHeld unless the keys went down in the game, and it has kept the focus since.
func (t *tab) checkHeld(names []string) error {
	if len(names) == 0 {
		return nil
	}
	game, err := t.findGame()
	if game != nil && !game.Holding {
		return errNotHeld
	}
	return err
}

// sendKeys sends one kind of event for each named key.
func sendKeys(tab context.Context, kind input.DispatchKeyEventType, names []string) error {
	for _, name := range names {
		k, err := findKey(name)
		if err != nil {
			return err
		}
		event := input.DispatchKeyEventParams{Type: kind, Code: k.Code, Key: k.Key, WindowsVirtualKeyCode: k.Windows}
		if _, err := chromedp.Call(tab, input.DispatchKeyEvent, event); err != nil {
			return err
		}
	}
	return nil
}
