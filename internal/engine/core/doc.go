// Package core is a running game: its scenes, its tick, and the decision to sleep.
// A platform.Host connects it to a browser or a test.
//
// Package drowse defines its public types on the types of this package and of package scene,
// and converts between them. Optional packages reach the engine through package ext instead.
package core
