//go:build !js

package sitetest

import (
	"path/filepath"
	"testing"
)

// AddVectors gives the miniature engine of a Game a vector package. The game then sets window.loops
// to "vector loops" or "plain loops", by the file that was compiled.
func AddVectors(t testing.TB, game string) {
	t.Helper()
	const constraint = "goexperiment.simd && wasm && go1.27 && !go1.28"
	for name, text := range map[string]string{
		"link.go": `package drowse
			import ("syscall/js"; "github.com/drowse-engine/drowse/internal/engine/vector")
			func init() { js.Global().Set("loops", vector.Loops()) }`,
		"internal/engine/vector/plain.go": "//go:build !(" + constraint + `)

			package vector
			func Loops() string { return "plain loops" }`,
		"internal/engine/vector/simd.go": "//go:build " + constraint + `

			package vector
			import "simd/archsimd"
			var one int32 = 1
			func Loops() string {
				ones := archsimd.BroadcastInt32x4(one)
				return "--vector loops"[ones.Add(ones).GetElem(3):]
			}`,
	} {
		Write(t, filepath.Join(game, "..", "engine", name), text)
	}
}
