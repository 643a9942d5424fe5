//go:build !js

package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestViewKeysGoByCharacterWhereverTheFocusIs(t *testing.T) {
	const alt, ctrl, shift = 1, 2, 8
	page := openViewer(t, saveMap(t, mapWithLayer("ground", nil)))
	page.WaitFor(says("ground"))
	click := func(selector string) {
		var at [2]float64
		page.Eval(fmt.Sprintf("(({ x, y }) => [x + 5, y + 5])(document.querySelector(%q).getBoundingClientRect())", selector), &at)
		page.Click(at[0], at[1])
	}
	const view = `JSON.parse(sessionStorage.getItem("view"))`
	for _, c := range []struct {
		clicked, key, code string
		modifiers          int64
		zoom               float64
	}{
		{"#actual", "+", "Equal", shift, 2},    // US
		{"#layers input", "=", "Equal", 0, 4},  // US, without Shift
		{"aside p", "+", "BracketRight", 0, 8}, // German
		{"#map", "-", "Slash", 0, 4},           // German
		{"#map", "ß", "Minus", 0, 4},           // German
		{"#map", "+", "Minus", 0, 8},           // Swedish
		{"#map", "+", "Digit1", 0, 16},         // Czech
		{"#map", "-", "Digit6", 0, 8},          // French
		{"#layers input", "-", "NumpadSubtract", 0, 4},
		{"#zoom", "+", "NumpadAdd", 0, 8},
		{"#zoom", "+", "KeyB", ctrl | alt, 16}, // as Windows reports AltGr
		{"#zoom", "-", "Minus", ctrl, 16},      // the browser's own zoom
		{"#zoom", "1", "Numpad1", 0, 1},
		{"#actual", "0", "Digit0", shift, 2}, // French
	} {
		click(c.clicked)
		for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
			browsertest.Call(page, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Key: c.key, Code: c.code, Modifiers: c.modifiers})
		}
		page.WaitQuiet()
		var zoom float64
		page.Eval(view+".zoom", &zoom)
		if zoom != c.zoom {
			t.Errorf("after a click on %s, %s on %s left the zoom at %g, want %g", c.clicked, c.key, c.code, zoom, c.zoom)
		}
	}

	for _, clicked := range []string{"#fit", "aside p", "#layers input"} {
		click(clicked)
		page.WaitQuiet()
		page.Eval("window.before = "+view+".pos.X", nil)
		page.KeyDown("ArrowRight")
		page.WaitFor(view + ".pos.X > before")
		page.KeyUp("ArrowRight")
	}
	page.AssertAsleep()
	page.Press("Space") // still belongs to the switch
	page.WaitFor(`document.querySelector("#layers input").checked`)
}
