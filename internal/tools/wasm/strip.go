//go:build !js

package wasm

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"go/version"
	"strings"
)

// funcDataField is the place of the field gofunc in runtime.moduledata, in units of 8 bytes. It has the
// releases of Go whose runtime is known to work without what Strip removes. Before adding one, read
// where its runtime calls funcname, funcline and newInlineUnwinder, and compare the numbers below
// with its package internal/abi.
var funcDataField = map[string]int{"go1.26": 40, "go1.27": 43}

const (
	wrapperID = 23 // the ID of the functions that the compiler generates

	// A function's further tables.
	unsafePointTable, inlineTable, liveArgsTable = 0, 2, 3
	// A function's data.
	inlinedCalls, argsLayout, liveArgs = 3, 5, 6
	noData                             = 1<<32 - 1
)

// wrapperName replaces the names of method wrappers. When one is called on nil, the runtime
// takes its name apart, and fails fatally unless it has this form.
const wrapperName = "?.(*?).?"

var errLayout = errors.New("its table of functions has an unknown layout")

// Strip removes what only tracebacks read: the names of functions and files, the lines, and the lists of
// inlined calls. It keeps the names that the runtime depends on, and those that keep accepts.
// No address changes.
func (m *Module) Strip(keep func(name string) bool) error {
	field, known := funcDataField[version.Lang(m.goVersion())]
	if !known {
		return fmt.Errorf("this drowse does not know what is safe to remove from a program built by %s", cmp.Or(m.goVersion(), "an unknown Go"))
	}
	m.JoinSegments()
	return m.editMemory(func(memory []byte, symtab *Symtab) error { return strip(memory, symtab, field, keep) })
}

func strip(memory []byte, symtab *Symtab, field int, keep func(string) bool) error {
	// runtime.moduledata starts with the addresses of the header and of the names.
	module := bytes.Index(memory, binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(symtab.Header)), uint64(symtab.Names)))
	if module < 0 || module+8*field+8 > len(memory) {
		return errLayout
	}
	s := &stripper{
		Symtab: symtab, memory: memory, funcData: Words(memory[module:]).At(2 * field), keep: keep,
		// The offset 0 means that there is no name, or no table.
		names: compacted{bytes: []byte{0}, offsets: map[string]int{}}, tables: compacted{bytes: []byte{0}, offsets: map[string]int{}},
	}
	for _, f := range s.Funcs {
		if !s.strip(f) {
			return errLayout
		}
	}
	if len(s.names.bytes) > s.Units-s.Names || len(s.tables.bytes) > s.Index-s.Tables {
		return errLayout
	}
	clear(memory[s.Names:s.Index])
	copy(memory[s.Names:], s.names.bytes)
	copy(memory[s.Tables:], s.tables.bytes)
	return nil
}

type stripper struct {
	*Symtab
	memory        []byte
	funcData      int // the address that the offsets of a function's data count from
	keep          func(name string) bool
	names, tables compacted
}

// compacted is a new list of names or of tables, with each one once.
type compacted struct {
	bytes   []byte
	offsets map[string]int
}

func (c *compacted) add(item string) uint32 {
	if c.offsets[item] == 0 {
		c.offsets[item] = len(c.bytes)
		c.bytes = append(c.bytes, item...)
	}
	return uint32(c.offsets[item])
}

// strip edits a function's record, and reports whether that was as expected.
func (s *stripper) strip(f Func) bool {
	// recover counts the frames below a deferred call that are not wrappers, even if they are inlined into one.
	isWrapper := f.At(FuncFlags)&0xff == wrapperID
	if !s.stripInlined(f, isWrapper) {
		return false
	}
	for i := range f.FirstData() {
		if !f.IsTable(i) || f.At(i) == 0 {
			continue
		}
		table, ok := s.table(f, i)
		if !ok {
			return false
		}
		switch further := i - FuncWords; {
		case i == FuncFileTable, i == FuncLineTable, further == unsafePointTable, further == liveArgsTable, further == inlineTable && !isWrapper:
			f.set(i, 0)
		default:
			f.set(i, s.tables.add(string(table.Bytes)))
		}
	}
	for i := f.FirstData(); i < len(f.Words)/4; i++ {
		if data := i - f.FirstData(); data == argsLayout || data == liveArgs || data == inlinedCalls && !isWrapper {
			f.set(i, noData)
		}
	}
	name, _, _ := bytes.Cut(s.memory[min(s.Names+f.At(FuncName), s.Units):s.Units], []byte{0})
	f.set(FuncName, s.newName(string(name), isWrapper))
	f.set(FuncUnit, 0)
	f.set(FuncStartLine, 0)
	return true
}

func (s *stripper) table(f Func, word int) (Table, bool) {
	return ReadTable(s.memory[min(s.Tables+f.At(word), s.Index):s.Index])
}

func (s *stripper) newName(name string, isWrapper bool) uint32 {
	switch {
	// The runtime knows its own goroutines, and reflect's frames of variable size, by their names.
	case strings.HasPrefix(name, "runtime."), name == "reflect.makeFuncStub", name == "reflect.methodValueCall", s.keep(name):
		return s.names.add(name + "\x00")
	case isWrapper && strings.Contains(name, ".(*"):
		return s.names.add(wrapperName + "\x00")
	}
	return 0
}

// stripInlined clears a function's list of inlined calls. Of a wrapper's, it clears only the names and lines.
func (s *stripper) stripInlined(f Func, isWrapper bool) bool {
	list := f.FirstData() + inlinedCalls
	if list >= len(f.Words)/4 || f.At(list) == noData {
		return true
	}
	if f.At(FuncTableCount) <= inlineTable || f.At(FuncWords+inlineTable) == 0 {
		return true // no counter refers to the list
	}
	table, ok := s.table(f, FuncWords+inlineTable)
	start := s.funcData + f.At(list)
	end := start + 4*InlinedWords*(table.largest()+1)
	if !ok || start < s.End || end > len(s.memory) {
		return false
	}
	for at := start; at < end; at += 4 * InlinedWords {
		call := Words(s.memory[at : at+4*InlinedWords])
		name := s.Names + call.At(InlinedName)
		if call.At(InlinedID) > wrapperID || name >= s.Units || name > s.Names && s.memory[name-1] != 0 {
			return false
		}
		call.set(InlinedName, 0)
		call.set(InlinedStartLine, 0)
		if !isWrapper {
			clear(call)
		}
	}
	return true
}
