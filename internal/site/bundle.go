//go:build !js

package site

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// goNotice stands in for the comment in wasm_exec.js, which minifying drops.
const goNotice = `/*! Includes wasm_exec.js. Copyright 2018 The Go Authors. All rights reserved.
Use of that source code is governed by a BSD-style license: https://go.dev/LICENSE */`

// bundle joins Go's runtime glue, the loader and the linked parts into one ES
// module that exports mount. All come from the versions that the wasm was built with.
func (p *Program) bundle(wasmName string, wasmSize int) ([]byte, error) {
	if p.webDir == "" {
		return nil, fmt.Errorf("%s does not use drowse: its func main should call drowse.Run", p.opts.Package)
	}
	var entry, parts strings.Builder
	fmt.Fprintf(&entry, "import %s;\n", quote(filepath.Join(p.goroot, "lib", "wasm", "wasm_exec.js")))
	fmt.Fprintf(&entry, "import { mountGame } from %s;\n", quote(filepath.Join(p.webDir, "loader.js")))
	for i, name := range slices.Sorted(maps.Keys(p.parts)) {
		fmt.Fprintf(&entry, "import part%d from %s;\n", i, quote(p.parts[name]))
		fmt.Fprintf(&parts, "%s: part%d, ", quote(name), i)
	}
	// The page runs this module from a blob when the host mislabels JavaScript.
	fmt.Fprintf(&entry, `
		const base = import.meta.url.startsWith("blob:") ? document.baseURI : import.meta.url;
		const wasm = new URL(%s, base).href;
		export function mount(element, options = {}) {
			return mountGame(element, options, { wasm, wasmSize: %d, parts: { %s} });
		}`, quote(wasmName), wasmSize, &parts)

	result := api.Build(api.BuildOptions{
		Stdin:             &api.StdinOptions{Contents: entry.String(), ResolveDir: p.webDir, Sourcefile: moduleName},
		AbsWorkingDir:     p.webDir,
		Bundle:            true,
		Format:            api.FormatESModule,
		Target:            api.ES2022,
		TsconfigRaw:       "{}", // a tsconfig.json above the game is none of the engine's business
		MinifyWhitespace:  !p.opts.Fast,
		MinifyIdentifiers: !p.opts.Fast,
		MinifySyntax:      !p.opts.Fast,
		Banner:            map[string]string{"js": goNotice},
	})
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, fmt.Errorf("bundling the JavaScript in %s:\n%s", p.webDir, strings.TrimSpace(strings.Join(messages, "")))
	}
	return result.OutputFiles[0].Contents, nil
}
