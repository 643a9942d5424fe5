//go:build !drowse_desktop && !js

package text

var onDesktop = false
