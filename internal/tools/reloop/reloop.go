//go:build !js

// Package reloop makes the wasm that Go's linker writes faster and smaller, by giving it real branches and loops.
//
// Go compiles every jump to "set PC_B, restart the function, and look PC_B up in a table". A browser's
// compiler then sees no loops, and one indirect jump that the CPU must predict for all branches. The table
// exists so that a goroutine can resume after a call. This package keeps it for that alone.
package reloop

import (
	"bytes"
	"encoding/binary"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// tested matches the record of a Go version whose code and runtime this package was checked against.
var tested = regexp.MustCompile(`\x08language\x01\x02Go[\x00-\x7f]go1\.2[67]\D`)

// Module returns a wasm file with its functions rewritten. It returns the file as it is if another
// version of Go wrote it, or if it has no function names.
func Module(wasm []byte) ([]byte, error) {
	r := &reader{rest: wasm}
	header := r.take(8)
	var sections []section
	var known callees
	isTested := false
	for len(r.rest) > 0 {
		s := section{id: r.byte(), body: r.sized()}
		sections = append(sections, s)
		if s.id == customSection {
			switch custom := (&reader{rest: s.body}); string(custom.sized()) {
			case "name":
				known = findCallees(custom.rest)
			case "producers":
				isTested = tested.Match(custom.rest)
			}
		}
	}
	if r.failed || !bytes.HasPrefix(header, []byte("\x00asm")) {
		return nil, errors.New("it is not a whole wasm module")
	}
	if !isTested || len(known) == 0 {
		return wasm, nil
	}
	out := append(make([]byte, 0, len(wasm)), header...)
	for _, s := range sections {
		if s.id == codeSection {
			s.body = rewriteCode(s.body, known)
		}
		out = appendSized(append(out, s.id), s.body)
	}
	return out, nil
}

const (
	customSection = 0
	codeSection   = 10
)

type section struct {
	id   byte
	body []byte
}

func rewriteCode(code []byte, known callees) []byte {
	r := &reader{rest: code}
	count := r.number()
	out := binary.AppendUvarint(make([]byte, 0, len(code)), uint64(count))
	for i := 0; i < count && !r.failed; i++ {
		body := r.sized()
		// Some of the runtime's assembly has a form of its own, and stays as it is.
		if f, ok := parseFunction(body, known); ok {
			body = f.encode()
		}
		out = appendSized(out, body)
	}
	if r.failed {
		return code
	}
	return out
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

func findCallees(names []byte) callees {
	const functionNames = 1
	known := callees{}
	for r := (&reader{rest: names}); len(r.rest) > 0; {
		id, list := r.byte(), &reader{rest: r.sized()}
		if id != functionNames {
			continue
		}
		for count := list.number(); count > 0 && !list.failed; count-- {
			switch index, name := list.number(), string(list.sized()); {
			case name == "runtime.deferreturn":
				known[index] = recoveryPoint
			case slices.Contains(panics, name), strings.HasPrefix(name, "runtime.goPanic"): // a failed check of bounds
				known[index] = neverReturns
			}
		}
	}
	return known
}
