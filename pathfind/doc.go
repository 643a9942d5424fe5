// Package pathfind finds paths on a grid of square cells. A [Finder] leads one walker to one cell
// with A*. A [Field] leads any number of walkers to the nearest of its goals.
//
// A step costs its length times the cost of the cell that it enters. Sums are kept in integers, so
// the same calls give the same path on every platform.
//
// Any number of goroutines may search a [Grid] that is not being changed, each with its own Finder
// or Field.
package pathfind
