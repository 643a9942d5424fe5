// Package drowse is a 2D game engine for the browser in which a frame costs what changed.
//
// A game builds a scene of layers and sprites in its set-up, and changes it from
// callbacks. The engine notices every change itself: there is no dirty flag. When
// something small moves it repaints a small patch, and when nothing does it runs no code.
//
// # Sleep
//
// A tick follows another while the last one changed the scene, input is held, or
// something asked to stay awake. Otherwise the game sleeps until input, a message, a
// [Scene.Post], a timer, or the next frame of an animation that can be seen.
// A countdown such as cooldown -= t.Dt changes nothing that the engine can see, and
// would stall: use [Scene.After] or [Scene.Every], or compare with [Scene.Now].
//
// # Coordinates
//
// The world is what layers and cameras speak of. The screen is the canvas, in CSS
// pixels or in the units of [Config].Size. The page is the HTML document, in CSS pixels.
// In all three, y grows downwards.
//
// # Goroutines
//
// A scene belongs to the goroutine that runs its callbacks. Others may call Post and
// the methods that load files, and nothing else.
//
// # Mistakes
//
// Bad data gives an error. A mistake in the program, such as moving a sprite that was
// removed, panics with a message that says what to do, and the page shows it.
package drowse
