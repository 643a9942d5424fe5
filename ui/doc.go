// Package ui has the parts of menus and HUDs: layouts, scroll views and lists, controls, tooltips, dialogs,
// drag and drop, nine-slice panels, screen anchors, and the paint node for drawing in immediate mode.
//
// Controls are drawn on the canvas like any node, and each has an HTML element over it. So Tab focuses
// them, Enter and Space activate them, and screen readers read their names. [NewControl] makes any
// node a control, and [Navigate] adds arrow keys and gamepads. Nothing here keeps a game awake.
//
// A [Box] lays out whatever is made in it:
//
//	menu := ui.NewScreen(app.Scene, ui.Layout{Gap: 12, AlignX: ui.Center, AlignY: ui.Center})
//	ui.NewButton(menu, "Play", start, ui.ButtonOptions{})
//	ui.NewButton(menu, "Quit", quit, ui.ButtonOptions{Quiet: true})
//	ui.Navigate(app.Scene)
package ui
