// Package web is the browser host: it runs a game's ticks, feeds it input, and hands
// its frames to WebGL2. The JavaScript beside it is bundled into every site; a
// sub-package with a part.js is bundled only for games that link it.
package web
