// Package drowse is a 2D game engine for the browser and the desktop in which a frame costs what changed.
//
// A game builds a scene of layers and sprites in its setup function, and changes the scene from
// callbacks. The engine notices every change itself: there is no dirty flag. When something small
// moves, the engine repaints a small area. When nothing moves, it runs no code.
//
// # Sleep
//
// A tick is one pass of the game loop. Another tick follows if the last one changed the scene, if
// input is held, or if something asked to stay awake. Otherwise the game sleeps until input, a
// message, a [Scene.Post], a timer, or the next frame of a visible animation. A countdown such as
// cooldown -= t.Dt changes nothing that the engine can see, and would stall: use [Scene.After] or
// [Scene.Every], or compare with [Scene.Now].
//
// # Coordinates
//
// There are three coordinate spaces. Layers and cameras use world coordinates. Screen coordinates
// cover the canvas, in CSS pixels or in the units of [Config].Size. Page coordinates cover the HTML
// document, in CSS pixels. In all three, y grows downwards.
//
// # Goroutines
//
// A scene belongs to the goroutine that runs its callbacks. Other goroutines may call only Post and
// the methods that load files.
//
// # Mistakes
//
// Bad data returns an error. A mistake in the program, such as moving a sprite that was removed,
// panics with a message that says what to do, and the page shows the message.
package drowse
