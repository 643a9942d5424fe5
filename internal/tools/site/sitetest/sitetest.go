//go:build !js

// Package sitetest makes tiny games for tests of the tools that build and serve them.
package sitetest

import (
	"os"
	"path/filepath"
	"testing"
)

// Words returns the game's words/words.go, for a game that sets window.word to word.
func Words(word string) string { return "package words\n\nconst Word = \"" + word + "\"\n" }

// Game writes a game's module and returns its folder. It links a miniature engine
// in ../engine, which keeps the loader's contract and compiles at once. The
// game sets window.word to "one", and links the part "linked" but not "unlinked".
// Under go test -short it skips the test.
func Game(t testing.TB) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short compiles no game")
	}
	root := filepath.Join(t.TempDir(), "my gämes")
	for name, text := range map[string]string{
		"engine/go.mod": "module github.com/drowse-engine/drowse\n\ngo 1.26\n",
		"engine/run.go": `package drowse
			import ("github.com/drowse-engine/drowse/internal/engine/host/web"; _ "github.com/drowse-engine/drowse/internal/engine/host/web/linked")
			func Run(word string) { web.Run(word) }`,
		"engine/internal/engine/host/web/web.go": `package web
			import "syscall/js"
			func Run(word string) { js.Global().Set("word", word) }`,
		"engine/internal/engine/host/web/loader.js": `export function mountGame(element, options, build) {
			const go = new Go(), swapped = [];
			window.mounts = (window.mounts ?? 0) + 1;
			const ready = fetch(build.wasm).then((response) => response.arrayBuffer()).then(async (bytes) => {
				if (bytes.byteLength !== build.wasmSize) throw new Error("wrong wasmSize");
				go.run((await WebAssembly.instantiate(bytes, go.importObject)).instance);
			});
			const parts = Object.entries(build.parts).map(([name, part]) => name + ":" + part()).join();
			return { element, parts, ready, swapped, reloadAsset: (path) => swapped.push(path) };
		}`,
		"engine/internal/engine/host/web/linked/part.go":   "package linked",
		"engine/internal/engine/host/web/linked/part.js":   `export default () => "here";`,
		"engine/internal/engine/host/web/unlinked/part.go": "package unlinked",
		"engine/internal/engine/host/web/unlinked/part.js": `export default () => "absent";`,

		"game/go.mod": "module example.com/game\n\ngo 1.26\n\nrequire github.com/drowse-engine/drowse v0.0.0\n\n" +
			"replace github.com/drowse-engine/drowse => ../engine\n",
		"game/main.go": `package main
			import ("example.com/game/words"; "github.com/drowse-engine/drowse")
			func main() { drowse.Run(words.Word) }`,
		"game/words/words.go":           Words("one"),
		"game/assets/hero.png":          "not really a picture",
		"game/assets/maps/café #1.tmj":  `{"width": 1}`,
		"game/assets/.secret":           "hidden",
		"game/assets/maps/café #1.tmj~": "a backup",
	} {
		Write(t, filepath.Join(root, name), text)
	}
	return filepath.Join(root, "game")
}

// Write writes a file, and the folders above it.
func Write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}
