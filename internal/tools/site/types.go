//go:build !js

package site

import "mime"

// FixContentTypes is for a program that serves a site's folder with net/http. That takes
// its types from the system, and a Windows registry may hold ones that browsers refuse.
func FixContentTypes() {
	for _, ext := range []string{".js", ".mjs", ".css", ".wasm"} {
		_ = mime.AddExtensionType(ext, contentType(ext)) // fails only for a malformed type
	}
}
