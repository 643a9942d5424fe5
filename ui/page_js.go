package ui

// A page draws the text that is being edited, and the rings that the game leaves to it.

func (*field) editOnCanvas() {}

func (*control) outlineOnCanvas() {}
