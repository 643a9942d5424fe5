//go:build !js

package devices_test

import "testing"

// DevTools cannot emulate a gamepad, so the page gets one of script.
const scriptedPad = `
	window.polls = 0;
	window.pad = { id: "Test Pad", mapping: "standard", connected: false, axes: [0, 0, 0, 0],
		buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
	navigator.getGamepads = () => (polls++, [null, pad.connected ? pad : null, null, null]);
	window.plug = (on) => {
		pad.connected = on;
		dispatchEvent(new Event(on ? "gamepadconnected" : "gamepaddisconnected"));
	};
`

func TestGamepadIsPolledOnlyWhileConnectedAndVisible(t *testing.T) {
	p := open(t, "test=gamepad", scriptedPad, nil)
	p.AssertAsleep()
	p.Eval("plug(true)", nil)
	p.expect("connect 1 Test Pad")
	p.WaitFor("probe.watch(50, 3).then((a) => a.raf === 0 && a.before.raf === a.after.raf)")

	before := p.Counts()
	p.Eval("pad.axes = [0.1, -0.1, 0.05, 0]; pad.buttons[7].value = 0.02; polls = 0", nil)
	p.WaitFor("polls > 5")
	if did := p.Counts().Since(before); did.RAF != 0 {
		t.Errorf("a gamepad that drifts within its dead zone woke the game: %+v", did)
	}

	p.Eval("pad.buttons[3] = { pressed: true, value: 1 }", nil)
	p.expect("pressed")
	p.Eval("pad.buttons[3] = { pressed: false, value: 0 }", nil)
	p.expect("released")
	p.WaitFrames(1+3, func() { // held still, it goes on moving the sprite after the first frame
		p.Eval("pad.axes = [0.6, 0, 0, -1]; pad.buttons[7].value = 0.25", nil)
	})
	p.expect("0.50 -1.00 0.25")

	p.SetHidden(true)
	p.AssertAsleep()
	p.Eval("pad.axes = [0, 0, 0, 0]; pad.buttons[7].value = 0", nil)
	p.SetHidden(false)
	p.expect("0.00 0.00 0.00")

	p.Eval("pad.buttons[3] = { pressed: true, value: 1 }", nil)
	p.expect("pressed")
	p.Eval("plug(false)", nil)
	p.expect("disconnect 1 Test Pad", "released")
	p.AssertAsleep()

	p.Eval("pad.buttons[3] = { pressed: false, value: 0 }; plug(true)", nil)
	p.expect("connect 1 Test Pad")
	p.send("close", "")
	p.AssertAsleep()
}
