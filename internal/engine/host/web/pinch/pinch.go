//go:build js

// Package pinch has the script that turns a trackpad's pinches into events.
package pinch
