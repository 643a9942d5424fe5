//go:build !js

package law

// Seeds lets the cost law's tests share the flags.
var Seeds = seeds
