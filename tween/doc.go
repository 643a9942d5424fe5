// Package tween changes nodes, cameras and other values over time.
//
// A [Step] describes a change and does nothing by itself. [Start] plays steps one after another on
// a scene's clock. A tween keeps the game awake only while something moves, sleeps on a timer
// during a [Wait], and ends exactly on its targets.
//
// # Conflicting tweens
//
// The newest tween wins. Once a step begins, all older tweens permanently stop changing that
// property of that node or camera. A tween that has nothing left to change stops, so a fade-in
// cancels a fade-out together with the [Call] that follows the fade-out.
//
// # Removed nodes
//
// A tween stops when any of its nodes is removed or its scene closes. If one of the tween's own
// calls removes the node, the tween continues until a step needs that node.
package tween
