package gamepad

import "strings"

var xboxNames = [buttonCount]string{
	"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu", "Left stick click", "Right stick click",
	"D-pad up", "D-pad down", "D-pad left", "D-pad right", "Home",
	"Left stick up", "Left stick down", "Left stick left", "Left stick right",
	"Right stick up", "Right stick down", "Right stick left", "Right stick right",
}

// makers has the labels that differ from an Xbox controller's. Chrome and Firefox put the USB vendor's
// number into a gamepad's name, and Safari only the product's name.
var makers = [...]struct {
	signs []string
	names [Start + 1]string
}{
	{[]string{"Vendor: 054c", "54c-", "DualSense", "DUALSHOCK", "DualShock"},
		[...]string{"Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2", "Share", "Options"}},
	{[]string{"Vendor: 057e", "57e-", "Joy-Con"},
		[...]string{"B", "A", "Y", "X", "L", "R", "ZL", "ZR", "Minus", "Plus"}},
}

// ButtonName returns a button's label on the first connected gamepad: South is "Cross" on Sony's, "B" on
// Nintendo's and "A" on any other. It is empty for a button that does not exist.
func (c *Controls) ButtonName(b Button) string {
	if b >= buttonCount {
		return ""
	}
	for _, s := range c.slots() {
		if s.state.Connected != 0 && b <= Start {
			return labelOn(s.name, b)
		}
	}
	return xboxNames[b]
}

func labelOn(gamepad string, b Button) string {
	for i := range makers {
		for _, sign := range makers[i].signs {
			if strings.Contains(gamepad, sign) {
				return makers[i].names[b]
			}
		}
	}
	return xboxNames[b]
}
