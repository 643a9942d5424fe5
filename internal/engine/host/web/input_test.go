//go:build !js

package web_test

import (
	"image"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestKeys(t *testing.T) {
	l := play(t, options{})
	l.do(`box("height:3000px")`)
	l.WaitPainted()

	// A French keyboard has its Z where a US one has W.
	for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
		browsertest.Call(l.Page, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: "KeyW", Key: "z", WindowsVirtualKeyCode: 'Z'})
	}
	l.logged("+KeyW", "-KeyW")

	for _, key := range []string{"ArrowDown", "Space"} {
		l.Press(key)
		l.logged("+"+key, "-"+key)
	}
	l.WaitQuiet()
	l.expect("scrollY", "0")

	l.KeyDown("KeyW")
	l.logged("+KeyW")
	l.do(`dispatchEvent(new Event("blur")); dispatchEvent(new Event("focus"))`)
	l.logged("-KeyW")
	l.KeyUp("KeyW")

	for _, root := range []string{`box()`, `box().attachShadow({ mode: "open" })`, `box().attachShadow({ mode: "closed" })`} {
		l.do("document.activeElement.blur()")
		l.KeyDown("KeyZ")
		l.logged("+KeyZ")
		l.do(`window.field = ` + root + `.appendChild(document.createElement("input")); field.focus()`)
		l.logged("-KeyZ")
		l.KeyUp("KeyZ")
		l.Press("KeyW")
		l.Press("Space")
		l.logged()
		l.expect("field.value", "w ")
	}
	l.AssertAsleep()
}

func TestAKeyHeldWhileLoadingCounts(t *testing.T) {
	handler, open := gated(labSite(t), ".wasm")
	l := visit(t, browsertest.Serve(t, handler), options{})
	l.KeyDown("KeyW")
	open()
	l.logged("+KeyW")
	l.KeyUp("KeyW")
	l.logged("-KeyW")
}

func TestMouse(t *testing.T) {
	l := play(t, options{})
	button := func(kind input.DispatchMouseEventType, which input.MouseButton, held int64) {
		browsertest.Call(l.Page, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: 9, Y: 9, Button: which, Buttons: held, ClickCount: 1})
	}
	const down, up = input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased
	button(down, input.MouseButtonRight, 2)
	l.logged("+MouseRight")
	button(down, input.MouseButtonMiddle, 6)
	l.logged("+MouseMiddle")
	button(up, input.MouseButtonRight, 4)
	l.logged("-MouseRight")
	button(up, input.MouseButtonMiddle, 0)
	l.logged("-MouseMiddle")

	l.MouseDown(10, 10)
	l.logged("+MouseLeft")
	l.MouseMove(-50, 900)
	l.logged()
	l.MouseUp(-50, 900)
	l.logged("-MouseLeft")

	// The release of this press goes to another window, and the next click must still count.
	l.MouseDown(10, 10)
	l.logged("+MouseLeft")
	l.do(`dispatchEvent(new Event("blur")); dispatchEvent(new Event("focus"))`)
	l.logged("-MouseLeft")

	l.AssertAsleep()
	l.do(`for (const [type, buttons] of [["pointerdown", 1], ["pointerup", 0]]) {
		document.querySelector("canvas").dispatchEvent(new PointerEvent(type, { pointerType: "mouse", buttons }));
	}`)
	l.logged("+MouseLeft", "-MouseLeft")
	l.MouseUp(10, 10)

	l.do(`box("height:3000px")`)
	l.ask("read wheel", "")
	l.WaitQuiet()
	l.Wheel(50, 50, 10, 120)
	l.logged("wheel 10,120")
	l.expect("scrollY", "0")
}

func TestTheWheelScrollsThePageOverAGameThatIgnoresIt(t *testing.T) {
	l := blank(t)
	l.do(`window.game = start(box()); box("height:3000px"); await game.ready`)
	l.Wheel(50, 50, 0, 60)
	l.WaitFor("scrollY > 0")
}

func TestFingersOnAPhone(t *testing.T) {
	l := play(t, options{Width: 390, Height: 664, Ratio: 3, Touch: true})
	l.shows(red, image.Rect(96, 96, 144, 144))
	first, second := browsertest.Finger{ID: 0, X: 50, Y: 500}, browsertest.Finger{ID: 1, X: 300, Y: 400}
	l.TouchStart(first)
	l.logged("touch 50,500")
	l.TouchStart(first, second)
	l.logged("touch 300,400")
	first.X, second.Y = 20, 100
	l.TouchMove(first, second)
	l.TouchEnd(second)
	l.logged("lift 300,100")
	l.TouchEnd()
	l.logged("lift 20,500")
	l.expect("[visualViewport.scale, scrollY]", "1,0")
	l.resize(664, 390, 3)
	l.waitAnswer("screen", "0,0 664,390")
	l.AssertAsleep()
}
