// Package ui has the parts of menus and HUDs: buttons, progress bars, text fields,
// nine-slice panels, screen anchors, and the paint node for drawing in immediate mode.
//
// Controls are drawn on the canvas like any node, and each has an element of the page
// laid over it. So they are reached by Tab, activated by Enter and Space, and named to a
// screen reader. [NewControl] gives the same to any node. None keeps a game awake.
//
// They usually go on a layer that is fixed to the screen:
//
//	hud := app.NewLayer()
//	hud.SetFixed(true)
//	play := ui.NewButton(hud, "Play", start, ui.ButtonOptions{})
//	ui.Anchor(play, geom.V(0.5, 1), geom.V(0, -60))
package ui
