//go:build !js

package site

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/wasm"
	"github.com/drowse-engine/drowse/internal/tools/wasm/pack"
)

// unpackerName is the engine's script that restores a packed file. An older engine has none.
const unpackerName = "unpack1.js"

// shrink makes the linker's wasm a smaller download, and reports what each package takes of it.
// The code stays the same, and so does all of the initial memory but the tables that tracebacks read.
func (p *Program) shrink(linked []byte) ([]byte, []PackageSize, error) {
	m, err := wasm.Parse(linked)
	if err != nil {
		return nil, nil, fmt.Errorf("reading the wasm of %s: %w", p.opts.Package, err)
	}
	m.JoinSegments()
	if !p.opts.Strip {
		_ = m.Prune() // the program of an unknown Go stays as it is, and is only a little larger
	} else if err := m.Strip(marksACallback); err != nil {
		return nil, nil, fmt.Errorf("cannot strip %s: %w; build without --strip, or update drowse", p.opts.Package, err)
	}
	sizes := packageSizes(m, p.importPaths())
	if !exists(filepath.Join(p.webDir, unpackerName)) {
		return m.Encode(), sizes, nil
	}
	return pack.Pack(m), sizes, nil
}

// marksACallback reports whether crash.js looks for this function in a traceback.
func marksACallback(name string) bool {
	return strings.HasSuffix(name, "/host/web.(*host).tick") || name == "syscall/js.handleEvent"
}
