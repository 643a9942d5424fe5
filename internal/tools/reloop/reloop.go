//go:build !js

// Package reloop makes the wasm that Go's linker writes faster and smaller, by giving it real branches and loops.
//
// Go compiles every jump to "set PC_B, restart the function, and look PC_B up in a table". A browser's
// compiler then sees no loops, and one indirect jump that the CPU must predict for all branches. The table
// exists so that a goroutine can resume after a call. This package keeps it for that alone.
package reloop

import (
	"regexp"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/wasm"
)

// tested matches the versions of Go whose code and runtime this package was checked against.
var tested = regexp.MustCompile(`^go1\.2[67](\D|$)`)

// Module returns a wasm file with its functions rewritten. It returns the file as it is if another
// version of Go wrote it, or if it has no function names.
func Module(file []byte) ([]byte, error) {
	m, err := wasm.Parse(file)
	if err != nil {
		return nil, err
	}
	functions := m.Functions()
	known := findCallees(functions)
	if !tested.MatchString(m.GoVersion()) || len(known) == 0 {
		return file, nil
	}
	for i := range functions {
		// Some of the runtime's assembly has a form of its own, and stays as it is.
		if f, ok := parseFunction(functions[i].Code, known); ok {
			functions[i].Code = f.encode()
		}
	}
	m.SetFunctions(functions)
	return m.EncodeWithNames(), nil
}

// callees holds the runtime's functions whose calls are special, by their numbers.
type callees map[int]callee

type callee uint8

const (
	// neverReturns is a function that comes back only to unwind the wasm stack.
	neverReturns callee = iota + 1
	// recoveryPoint is a function at whose call a goroutine resumes after it has recovered from a panic.
	recoveryPoint
)

var panics = []string{
	"runtime.gopanic", "runtime.sigpanic", "runtime.throw", "runtime.panicdivide", "runtime.panicshift",
	"runtime.panicwrap", "runtime.panicdottypeE", "runtime.panicdottypeI", "runtime.panicrangestate",
}

func findCallees(functions []wasm.Function) callees {
	known := callees{}
	for _, f := range functions {
		switch {
		case f.Name == "runtime.deferreturn":
			known[f.Index] = recoveryPoint
		case slices.Contains(panics, f.Name), strings.HasPrefix(f.Name, "runtime.goPanic"): // a failed check of bounds
			known[f.Index] = neverReturns
		}
	}
	return known
}
