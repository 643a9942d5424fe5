// Package races tests that what other goroutines may call is safe while ticks run in parallel, as they do in a window.
// Run it with -race.
package races
