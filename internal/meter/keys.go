//go:build !js

package meter

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/input"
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
