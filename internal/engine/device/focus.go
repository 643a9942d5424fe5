package device

import "slices"

// These are a page's rules for the keyboard. The hosts that have no page share them.

// IsPressable reports whether Enter and Space activate an element with a role.
func IsPressable(role Role) bool { return role == Button || role == Link || role == Checkbox }

// IsStep reports whether an element with a role keeps a key from the game, and reports it as Stepped.
func IsStep(role Role, code string) bool {
	return (role == Slider || role == TabList) && (code == "ArrowLeft" || code == "ArrowRight" || code == "Home" || code == "End")
}

// NextStop returns the element that Tab (1) or Shift+Tab (-1) leads to from another. Nil stands for the game, which
// follows the last element.
func NextStop[E any](order []*E, from *E, direction int, takesFocus func(*E) bool) *E {
	at := slices.Index(order, from)
	if at < 0 && direction < 0 {
		at = len(order)
	}
	for at += direction; at >= 0 && at < len(order); at += direction {
		if takesFocus(order[at]) {
			return order[at]
		}
	}
	return nil
}
