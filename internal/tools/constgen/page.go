//go:build !js

package main

// pageFiles is what the browser host's JavaScript shares with Go.
func pageFiles(*source) []*file { return nil }
