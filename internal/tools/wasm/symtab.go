//go:build !js

package wasm

import (
	"bytes"
	"encoding/binary"
)

// symtabMagic starts runtime.pcHeader on wasm, since Go 1.20.
const symtabMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// The words of runtime._func, a function's record. The offsets of its further tables of
// program counters follow, and then those of its data.
const (
	FuncEntry = iota
	FuncName
	FuncArgs
	FuncDeferReturn
	FuncStackTable
	FuncFileTable
	FuncLineTable
	FuncTableCount
	FuncUnit
	FuncStartLine
	FuncFlags // its first byte is the function's ID, and its last one the count of its data
	FuncWords
)

// The words of runtime.inlinedCall.
const (
	InlinedID = iota
	InlinedName
	InlinedParent
	InlinedStartLine
	InlinedWords
)

// Words is a run of the 32-bit words in which Go's runtime describes functions.
type Words []byte

// At returns word i.
func (w Words) At(i int) int { return int(binary.LittleEndian.Uint32(w[4*i:])) }

func (w Words) set(i int, value uint32) { binary.LittleEndian.PutUint32(w[4*i:], value) }

// Symtab locates Go's table of functions. Its fields are positions in the bytes that were searched.
type Symtab struct {
	Header int
	Names  int // of functions, each ending in a zero
	Units  int // each unit's files, and then the files' names
	Tables int // from program counters to values, such as lines
	Index  int // each function's entry and the offset of its record
	Funcs  []Func
	End    int // of the last record
}

// Func is a function's record.
type Func struct {
	Words
	Position int
}

// IsTable reports whether word i is the offset of a table of program counters.
func (f Func) IsTable(i int) bool {
	return i >= FuncStackTable && i <= FuncLineTable || i >= FuncWords && i < f.FirstData()
}

// FirstData returns the number of the first word that is an offset of the function's data.
func (f Func) FirstData() int { return FuncWords + f.At(FuncTableCount) }

// FindSymtab returns the largest whole table of functions in data, or nil. A program may embed
// another program's, and the linker itself has strings that start alike.
func FindSymtab(data []byte) (largest *Symtab) {
	for at := 0; ; at++ {
		skipped := bytes.Index(data[at:], []byte(symtabMagic))
		if skipped < 0 {
			return largest
		}
		at += skipped
		if s := symtabAt(data, at); s != nil && (largest == nil || len(s.Funcs) > len(largest.Funcs)) {
			largest = s
		}
	}
}

func symtabAt(data []byte, header int) *Symtab {
	const headerSize = 72
	if header+headerSize > len(data) {
		return nil
	}
	field := func(i int) int { return Words(data[header:]).At(2 * i) }
	count := field(1)
	s := &Symtab{Header: header, Names: header + field(4), Units: header + field(5), Tables: header + field(7), Index: header + field(8)}
	s.End = s.Index + 8*count
	if s.Names < header+headerSize || s.Units < s.Names || s.Tables < s.Units || s.Index < s.Tables || s.End > len(data) || count == 0 {
		return nil
	}
	for i := range count {
		at := s.Index + Words(data[s.Index:]).At(2*i+1)
		if at < s.End || at+4*FuncWords > len(data) {
			return nil
		}
		f := Func{data[at:], at}
		s.End = at + 4*(f.FirstData()+f.At(FuncFlags)>>24)
		if s.End > len(data) {
			return nil
		}
		s.Funcs = append(s.Funcs, Func{data[at:s.End], at})
	}
	return s
}
