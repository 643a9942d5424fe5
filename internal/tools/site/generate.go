//go:build !js

package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// buildInfo is what the loader knows of its build, as DROWSE_BUILD.
type buildInfo struct {
	Script   string `json:"script"`
	Wasm     string `json:"wasm"`
	WasmSize int    `json:"wasmSize"`
	// Versions is nil for a site that is served from its sources.
	Versions versions `json:"versions,omitzero"`
}

// generate returns the files that are not assets. The script's name changes with anything else in
// the site, so a page can tell by that name whether it is current.
func (s *Site) generate(template []byte, v versions) (files map[string][]byte, scriptName string) {
	info := buildInfo{Wasm: s.wasmName, WasmSize: len(s.wasm), Versions: v}
	module := func() []byte {
		declared, _ := json.Marshal(info) // strings and numbers always encode
		return fmt.Appendf(nil, "const DROWSE_BUILD = %s;\n%s", declared, s.bundle)
	}
	scriptName = "drowse-" + digest(slices.Concat(module(), template))[:12] + ".js"
	info.Script = "./" + scriptName
	script := module()
	return map[string][]byte{
		s.wasmName: s.wasm,
		scriptName: script,
		// A full copy of the script, since a cached drowse.js must run after its build's other files are gone.
		moduleName: script,
		latestName: fmt.Appendf(nil, "{\"script\": %s}\n", quote(info.Script)),
		pageName:   bytes.ReplaceAll(template, []byte(scriptPlaceholder), []byte(scriptName)),
	}, scriptName
}

// isEntryPoint reports whether a file is an entry point, or a compressed copy of one. An entry point
// keeps its name from build to build, and refers to the files with hashed names.
func isEntryPoint(name string) bool {
	return slices.ContainsFunc([]string{pageName, moduleName, latestName}, func(entry string) bool { return strings.HasPrefix(name, entry) })
}
