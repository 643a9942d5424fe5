// Package ui has the parts of menus and HUDs: buttons, progress bars, text fields,
// nine-slice panels, screen anchors, and the paint node for drawing in immediate mode.
//
// Controls are drawn on the canvas like any node, and each has an HTML element over it. So Tab focuses
// them, Enter and Space activate them, and screen readers read their names. [NewControl] makes any
// node a control. No control keeps a game awake.
//
// Controls usually go on a layer that is fixed to the screen:
//
//	hud := app.NewLayer()
//	hud.SetFixed(true)
//	play := ui.NewButton(hud, "Play", start, ui.ButtonOptions{})
//	ui.Anchor(play, geom.V(0.5, 1), geom.V(0, -60))
package ui
