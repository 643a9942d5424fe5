//go:build !js

package site

import "mime"

// FixContentTypes registers the right MIME types, for a program that serves a site's folder with
// net/http. That package asks the system, and a Windows registry may hold types that browsers refuse.
func FixContentTypes() {
	for _, ext := range []string{".js", ".mjs", ".css", ".wasm"} {
		_ = mime.AddExtensionType(ext, contentType(ext)) // fails only for a malformed type
	}
}
