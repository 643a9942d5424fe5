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

// loaderName is the entry point of the engine's JavaScript.
const loaderName = "loader.js"

// goNotice stands in for the comment in wasm_exec.js, which minifying drops.
const goNotice = `/*! Includes wasm_exec.js. Copyright 2018 The Go Authors. All rights reserved.
Use of that source code is governed by a BSD-style license: https://go.dev/LICENSE */`

// oldestBrowsers must be able to parse the module. Safari and Firefox are older here than a game
// needs, so that it can tell them so.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineChrome, Version: "94"}, {Name: api.EngineFirefox, Version: "90"}, {Name: api.EngineSafari, Version: "15"},
}

// bundle joins Go's runtime glue, the loader and the linked parts into one ES
// module that exports mount. All come from the versions that the wasm was built with.
// It needs a declaration of DROWSE_BUILD before it.
func (p *Program) bundle() ([]byte, error) {
	if p.webDir == "" {
		return nil, fmt.Errorf("%s does not use drowse: its func main should call drowse.Run", p.opts.Package)
	}
	var entry, parts strings.Builder
	fmt.Fprintf(&entry, "import %s;\n", quote(filepath.Join(p.goroot, "lib", "wasm", "wasm_exec.js")))
	fmt.Fprintf(&entry, "import * as loader from %s;\n", quote(filepath.Join(p.webDir, loaderName)))
	for i, name := range slices.Sorted(maps.Keys(p.parts)) {
		fmt.Fprintf(&entry, "import part%d from %s;\n", i, quote(p.parts[name]))
		fmt.Fprintf(&parts, "%s: part%d, ", quote(name), i)
	}
	game := "loader.mountGame(element, options, build)"
	if p.opts.Offline {
		entry.WriteString(`import { keepOffline } from "offline:register.js";`)
		game = "keepOffline(build, " + game + ")"
	}
	// The page runs this module from a blob when the host mislabels JavaScript.
	fmt.Fprintf(&entry, `
		const base = import.meta.url.startsWith("blob:") ? document.baseURI : import.meta.url;
		const { script, wasm, wasmSize, versions } = DROWSE_BUILD;
		const build = {
			script: new URL(script, base).href, wasm: new URL(wasm, base).href, wasmSize,
			versions: versions && new Map(Object.entries(versions)), parts: { %s },
		};
		loader.checkPage?.(build); // the game may link an older engine
		export function mount(element, options = {}) {
			return %s;
		}`, &parts, game)

	result := api.Build(api.BuildOptions{
		Stdin:             &api.StdinOptions{Contents: entry.String(), ResolveDir: p.webDir, Sourcefile: moduleName},
		AbsWorkingDir:     p.webDir,
		Bundle:            true,
		Format:            api.FormatESModule,
		Engines:           oldestBrowsers,
		TsconfigRaw:       "{}", // a tsconfig.json above the game is none of the engine's business
		MinifyWhitespace:  !p.opts.Fast,
		MinifyIdentifiers: !p.opts.Fast,
		MinifySyntax:      !p.opts.Fast,
		Plugins:           []api.Plugin{{Name: "glsl", Setup: importGLSL}, {Name: "offline", Setup: importOffline}},
		Banner:            map[string]string{"js": goNotice},
	})
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, fmt.Errorf("bundling the JavaScript in %s:\n%s", p.webDir, strings.TrimSpace(strings.Join(messages, "")))
	}
	return result.OutputFiles[0].Contents, nil
}
