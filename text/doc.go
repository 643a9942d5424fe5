// Package text shows text, in any script, in the same draw call as sprites.
//
//	score := text.New(hud, "0", text.Style{Size: 24, Color: drowse.White})
//	score.SetText(strconv.Itoa(points))
//
// A label is made of glyph images, rasterized at the size at which they appear on screen, so it is
// sharp at every pixel ratio and zoom. Labels share those images: a counter uploads no pixels once
// each of its digits has been shown.
//
// [NewRich] makes a label of spans, with their own colors and weights, images and links.
// [Label.SetVisibleLetters] shows any label letter by letter.
//
// On the web the browser shapes and rasterizes the glyphs, by default in the system's sans-serif font.
// Elsewhere, as under drowsetest, the default is the Go fonts, so that a test's pictures are the same
// on every machine.
package text
