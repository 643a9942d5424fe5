//go:build !js

package crossbrowser

import "testing"

func TestAMenuByKeysAndTheWheel(t *testing.T) {
	url := serve(t, build(t, "github.com/drowse-engine/drowse/ui/testdata/menu"), `{ window.printed = []; console.log = (line) => printed.push(line.trim()) }`)
	in(t, everyBrowser, func(t *testing.T, p tab) {
		play(p, url+"?shop")
		moves := func(key, to string) {
			t.Helper()
			p.WaitQuiet()
			p.KeyDown(key)
			p.KeyUp(key)
			p.WaitFor(`document.activeElement.ariaLabel === "` + to + `"`)
		}
		moves("ArrowDown", "Amount")
		moves("ArrowRight", "Amount")
		p.WaitFor(`printed.length > 0`)
		moves("ArrowDown", "Ware 0")
		moves("ArrowDown", "Ware 1")
		moves("Enter", "Buy")
		moves("Escape", "Ware 1")
		p.MouseMove(100, 200)
		p.WaitQuiet()
		p.Wheel(100, 200, 0, 600)
		p.WaitFor(`!document.querySelector('[aria-label="Ware 0"]')`)
		moves("Space", "Buy")
		moves("Enter", "Ware 1")
		p.AssertAsleep()
		expect(t, p, "printed", "amount 2,bought Ware 1")
	})
}
