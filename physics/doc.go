// Package physics moves axis-aligned boxes and circles with a fixed time step: crowds that push each
// other apart, platformers with slopes, and top-down walks through a tile map.
//
// Make a [World], [World.Add] bodies, call [World.Advance] with the time that has passed, and copy
// [World.Moved] to the screen. Bodies that stay in place fall asleep. The cost of a step depends on
// the bodies that are awake, and a world at rest costs nothing.
//
// Lengths are pixels, times are seconds, and a body's position is its center.
// The same calls give the same result, bit for bit, on every platform.
//
// A World belongs to one goroutine. Mistakes in the calling code, such as a
// NaN or the use of a removed body, panic with a message that names them.
package physics
