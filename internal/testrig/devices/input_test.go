//go:build !js

package devices_test

import (
	"errors"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// DevTools cannot emulate a layout or Safari's gestures, so the page makes up those events.
const scriptedKeyboard = `
	Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: () => new Promise((resolve) => (window.tellLayout = resolve)) } });
	window.fire = (event, more) => document.querySelector("canvas").dispatchEvent(Object.assign(event, more));
	window.key = (code, key, more) => ["keydown", "keyup"].map((type) =>
		fire(new KeyboardEvent(type, { code, key, bubbles: true, cancelable: true, ...more })))[0];
	window.ctrlWheel = (deltaY) => fire(new WheelEvent("wheel", { deltaY, ctrlKey: true, cancelable: true }));
	window.gesture = (type, scale) => fire(new Event("gesture" + type, { cancelable: true }), { scale });
`

// cornerImage writes an image of 100x100 pixels whose bottom right corner is opaque, and returns its folder.
func cornerImage(t *testing.T) string {
	t.Helper()
	img, dir := image.NewRGBA(image.Rect(0, 0, 100, 100)), t.TempDir()
	draw.Draw(img, image.Rect(70, 70, 100, 100), image.White, image.Point{}, draw.Src)
	file, err := os.Create(filepath.Join(dir, "corner.png"))
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(png.Encode(file, img), file.Close()); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestTheOptionalInputPackages(t *testing.T) {
	built := browsertest.Build(t, site.Options{Package: "./testdata/input", Assets: []string{cornerImage(t)}})
	p := page{browsertest.Open(t, browsertest.Serve(t, built), browsertest.Options{Script: listen + scriptedKeyboard}), t}
	p.WaitFirstFrame()
	wantPrevented := func(dispatch string) {
		t.Helper()
		var allowed bool
		p.Eval(dispatch, &allowed)
		if allowed {
			t.Errorf("%s was left to the browser", dispatch)
		}
	}

	t.Log("a key's name follows the layout, and then the key events")
	p.expect("label Q")
	p.Eval(`tellLayout(new Map([["KeyQ", "a"]]))`, nil)
	p.expect("label A")
	p.Eval(`key("KeyQ", "@", { altKey: true, ctrlKey: true })`, nil)
	p.expect("jump")
	p.Eval(`key("KeyQ", "'")`, nil)
	p.expect("jump", "label '")

	t.Log("typing")
	p.send("type", "")
	p.expect("typing")
	wantPrevented(`key("Slash", "/")`)
	p.Eval(`key("KeyA", "A", { shiftKey: true }); key("KeyA", "a", { repeat: true }); key("KeyC", "c", { ctrlKey: true });
		key("KeyE", "€", { ctrlKey: true, modifierAltGraph: true }); key("BracketLeft", "Dead"); key("KeyE", "ê"); key("F2", "F2");
		key("Backspace", "Backspace"); key("Enter", "Enter")`, nil)
	p.expect(`"/Aa€ê\b\n"`)

	t.Log("rebinding by keys, with an Enter that is held until it repeats")
	p.Eval(`document.querySelector("button").focus()`, nil)
	p.WaitQuiet()
	p.KeyDown("Enter")
	p.WaitFor(`!document.querySelector("button")`)
	p.Eval(`key("Enter", "Enter", { repeat: true })`, nil)
	p.KeyUp("Enter")
	p.KeyDown("Space")
	p.expect("label Space")
	p.KeyUp("Space")
	p.WaitFor(`document.activeElement.ariaLabel === "Jump: Space"`)

	t.Log("hits by pixel")
	p.Click(60, 80)
	p.expect("press")
	p.Click(80, 80)
	p.expect("sprite")

	t.Log("a trackpad's pinch")
	wantPrevented("ctrlWheel(-100 * Math.log(1.2))")
	p.expect("scale 1.20")
	wantPrevented(`gesture("start", 1)`)
	p.Eval(`gesture("change", 1.5); ctrlWheel(-10); gesture("change", 3); gesture("end", 3)`, nil)
	p.expect("scale 3.00")

	t.Log("pointer lock")
	p.Press("KeyL")
	p.expect("locked")
	p.Click(80, 80)
	p.expect("press")
	p.Eval(`fire(new MouseEvent("mousemove", { movementX: 5000 }))`, nil)
	p.expect("moved far")
	p.Eval("document.exitPointerLock()", nil)
	p.expect("unlocked")
	p.Eval("Element.prototype.requestPointerLock = undefined", nil)
	p.Press("KeyL")
	p.expect("refused")
	p.AssertAsleep()
}
