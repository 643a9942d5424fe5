//go:build drowse_desktop && !js

package text

// onDesktop is true in a game that is built for a window. It is a variable for the package's tests.
var onDesktop = true
