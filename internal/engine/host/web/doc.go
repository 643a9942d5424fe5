// Package web is the browser host: it runs a game's ticks, feeds it input, and hands
// its frames to package webgl. The JavaScript beside it is bundled into every site.
//
// A sub-package with a part.js is a part: the browser's side of one optional package.
// Its JavaScript is bundled only for games that link it.
package web
