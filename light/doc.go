// Package light darkens a scene and lights it with lamps, which boxes and solid tiles can block.
//
//	dark := light.New(app.NewLayer(), 0x202030)
//	dark.AddTiles(walls, nil)
//	dark.NewLight(0xffd9a0, light.Config{Radius: 150}).Follow(hero)
//
// A [Lighting] adds its lights to its ambient color, and multiplies all that is drawn below it by the sum.
// Layers above it, such as a HUD, keep their colors.
//
// Lights that do not change cost nothing, and one that moves repaints only what it reaches. A light's shadows are
// worked out only while it is in view, and only after it or something near it has changed.
package light
