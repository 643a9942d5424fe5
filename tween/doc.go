// Package tween changes nodes, cameras and other values over time.
//
// A [Step] describes a change and does nothing by itself. [Start] plays steps one after
// another on a scene's clock. A tween keeps the game awake only while something moves,
// sleeps on a timer through a [Wait], and ends exactly on its targets.
//
// # When tweens meet
//
// The newest wins. Once a step begins, tweens that were started before its own leave
// that property of that node or camera alone, for good. One that has nothing left to
// change stops, so a fade-in cancels a fade-out together with the [Call] behind it.
//
// # Removed nodes
//
// A tween stops when any of its nodes is removed or its scene closes. If one of its own
// calls removes the node, it carries on until a step needs that node.
package tween
