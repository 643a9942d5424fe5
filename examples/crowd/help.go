package main

// usesTouch reports whether the help should speak of fingers.
func (g *game) usesTouch() bool { return g.fingerUsedLast || g.app.Status().TouchScreen }

func leadHelp(touch bool) string {
	if touch {
		return "Hold a finger down to lead the crowd."
	}
	return "Lead with the mouse, the arrows or WASD."
}

func heaveHelp(touch bool) string {
	if touch {
		return "Tap Heave to shove, and to scatter clouds."
	}
	return "Click or press Space to heave, which also scatters clouds."
}
