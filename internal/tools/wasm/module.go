//go:build !js

// Package wasm reads and edits the wasm files that Go's linker writes.
package wasm

import (
	"errors"
	"slices"
)

// The sections that a release build reads.
const (
	CustomSection    = 0
	ImportSection    = 2
	ElementSection   = 9
	CodeSection      = 10
	DataSection      = 11
	DataCountSection = 12
)

// Module is a wasm file, split into its sections.
type Module struct {
	Header   []byte
	Sections []Section
	names    []byte // the section of function names, which is not among the sections
}

// Section is a part of a wasm file.
type Section struct {
	ID   int
	Body []byte
}

// Parse splits a file into sections, which share its memory.
func Parse(file []byte) (*Module, error) {
	r := &Reader{Rest: file}
	m := &Module{Header: r.Take(8)}
	for len(r.Rest) > 0 {
		id, body := r.Number(), r.Sized()
		custom := &Reader{Rest: body}
		if id == CustomSection && string(custom.Sized()) == "name" {
			m.names = custom.Rest
			continue
		}
		m.Sections = append(m.Sections, Section{id, body})
	}
	if r.Truncated || m.Body(CodeSection) == nil {
		return nil, errors.New("it is not a whole wasm module")
	}
	return m, nil
}

// Body returns a section's contents, or nil.
func (m *Module) Body(id int) []byte {
	for _, s := range m.Sections {
		if s.ID == id {
			return s.Body
		}
	}
	return nil
}

func (m *Module) setBody(id int, body []byte) {
	m.Sections[slices.IndexFunc(m.Sections, func(s Section) bool { return s.ID == id })].Body = body
}

// Encode leaves out the section of function names, which is all that the linker's -s does to a wasm file.
func (m *Module) Encode() []byte {
	file := slices.Clone(m.Header)
	for _, s := range m.Sections {
		file = AppendSized(append(file, byte(s.ID)), s.Body)
	}
	return file
}

// EncodeWithNames is Encode with the functions' names.
func (m *Module) EncodeWithNames() []byte {
	return AppendSized(append(m.Encode(), CustomSection), append(AppendSized(nil, []byte("name")), m.names...))
}

// Function is the code of one function. The linker has turned the punctuation in its name into "_".
type Function struct {
	Index int // by which it is called
	Name  string
	Code  []byte
}

// Functions returns the module's own functions.
func (m *Module) Functions() (functions []Function) {
	// Go imports only functions, and those are numbered before its own.
	first, names := (&Reader{Rest: m.Body(ImportSection)}).Number(), m.functionNames()
	code := &Reader{Rest: m.Body(CodeSection)}
	for i := range code.Number() {
		functions = append(functions, Function{first + i, names[first+i], code.Sized()})
	}
	return functions
}

// SetFunctions replaces the code of the module's own functions.
func (m *Module) SetFunctions(functions []Function) {
	code := AppendNumber(nil, len(functions))
	for _, f := range functions {
		code = AppendSized(code, f.Code)
	}
	m.setBody(CodeSection, code)
}

func (m *Module) functionNames() map[int]string {
	const functionSubsection = 1
	names := map[int]string{}
	for r := (&Reader{Rest: m.names}); len(r.Rest) > 0; {
		if id, sub := r.Number(), (&Reader{Rest: r.Sized()}); id == functionSubsection {
			for range sub.Number() {
				index := sub.Number()
				names[index] = string(sub.Sized())
			}
		}
	}
	return names
}

// GoVersion returns the version of Go that the linker has recorded, such as "go1.26.8", or "".
func (m *Module) GoVersion() string {
	for _, s := range m.Sections {
		r := &Reader{Rest: s.Body}
		if s.ID == CustomSection && string(r.Sized()) == "producers" && r.Number() > 0 &&
			string(r.Sized()) == "language" && r.Number() > 0 && string(r.Sized()) == "Go" {
			return string(r.Sized())
		}
	}
	return ""
}
