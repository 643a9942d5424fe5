//go:build !js

package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The wasm sections that a release build reads.
const (
	customSection    = 0
	importSection    = 2
	codeSection      = 10
	dataSection      = 11
	dataCountSection = 12
)

// wasmModule is a wasm file, split into its sections.
type wasmModule struct {
	header   []byte
	sections []wasmSection
	names    []byte // the section of function names, which is not among the sections
}

type wasmSection struct {
	id   int
	body []byte
}

func parseWasm(wasm []byte) (wasmModule, error) {
	r := &wasmReader{rest: wasm}
	m := wasmModule{header: r.take(8)}
	for len(r.rest) > 0 {
		id, body := r.number(), r.sized()
		custom := &wasmReader{rest: body}
		if id == customSection && string(custom.sized()) == "name" {
			m.names = custom.rest
			continue
		}
		m.sections = append(m.sections, wasmSection{id, body})
	}
	if r.truncated || m.body(codeSection) == nil {
		return wasmModule{}, errors.New("it is not a whole wasm module")
	}
	return m, nil
}

// body returns a section's contents, or nil.
func (m wasmModule) body(id int) []byte {
	for _, s := range m.sections {
		if s.id == id {
			return s.body
		}
	}
	return nil
}

// encode leaves out the function names, which is all that the linker's -s does to a wasm file.
func (m wasmModule) encode() []byte {
	wasm := slices.Clone(m.header)
	for _, s := range m.sections {
		wasm = appendSized(append(wasm, byte(s.id)), s.body)
	}
	return wasm
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// wasmReader reads the wasm binary format. Past the end it sets truncated and returns nothing.
type wasmReader struct {
	rest      []byte
	truncated bool
}

func (r *wasmReader) take(n int) []byte {
	if n < 0 || n > len(r.rest) {
		r.rest, r.truncated = nil, true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *wasmReader) number() int {
	value, n := binary.Uvarint(r.rest)
	if n <= 0 {
		n = -1
	}
	r.take(n)
	return int(value)
}

func (r *wasmReader) sized() []byte { return r.take(r.number()) }
