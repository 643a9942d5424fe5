//go:build !js

package wasm

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"go/version"
	"slices"
)

// funcDataField is the place of the field gofunc in runtime.moduledata, in units of 8 bytes. It has the
// releases of Go whose runtime is known to work without what Prune and Strip remove. Before adding one, read
// where its runtime calls funcname, funcline and newInlineUnwinder, and compare the numbers below
// with its package internal/abi.
var funcDataField = map[string]int{"go1.26": 40, "go1.27": 43}

const (
	wrapperID    = 23     // the ID of the functions that the compiler generates
	assemblyFlag = 4 << 8 // in the word FuncFlags

	// The words of a function's further tables. Only preemption by signals reads the unsafe points, and wasm has none.
	unsafePointTable, inlineTable, liveArgsTable = FuncWords, FuncWords + 2, FuncWords + 3
	// The numbers of a function's data.
	inlinedCalls, argsLayout, liveArgs = 3, 5, 6
	noData                             = 1<<32 - 1
)

var errLayout = errors.New("its table of functions has an unknown layout")

// rewriter gives the table of functions new names and tables of program counters, in the room of the old ones.
// No address changes.
type rewriter struct {
	*Symtab
	memory        []byte
	funcData      int // the address that the offsets of a function's data count from
	names, tables compacted
	lists         map[int]bool // of inlined calls, by address
	failed        bool
}

// compacted is a new list of names or of tables, with each one once.
type compacted struct {
	bytes   []byte
	offsets map[string]int
}

// newCompacted reserves the offset 0, which means that there is no name, or no table.
func newCompacted() compacted { return compacted{[]byte{0}, map[string]int{"": 0, "\x00": 0}} }

func (c *compacted) add(item []byte) uint32 {
	offset, ok := c.offsets[string(item)]
	if !ok {
		offset = len(c.bytes)
		c.offsets[string(item)], c.bytes = offset, append(c.bytes, item...)
	}
	return uint32(offset)
}

// rewrite calls edit for each function's record, which must set all of its names and tables.
// After an error the module is as it was.
func (m *Module) rewrite(edit func(r *rewriter, index int, f Func)) error {
	field, known := funcDataField[version.Lang(m.GoVersion())]
	if !known {
		return fmt.Errorf("this drowse does not know what is safe to remove from a program built by %s", cmp.Or(m.GoVersion(), "an unknown Go"))
	}
	m.JoinSegments()
	segments, _ := m.segments()
	r := &rewriter{memory: m.memory(), names: newCompacted(), tables: newCompacted(), lists: map[int]bool{}}
	r.Symtab = FindSymtab(r.memory)
	if r.Symtab == nil || !slices.ContainsFunc(segments, func(s segment) bool { return s.address <= r.Header && s.end() >= r.End }) {
		return errLayout
	}
	// runtime.moduledata starts with the addresses of the header and of the names.
	module := bytes.Index(r.memory, binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(r.Header)), uint64(r.Names)))
	if module < 0 || module+8*field+8 > len(r.memory) {
		return errLayout
	}
	r.funcData = Words(r.memory[module:]).At(2 * field)
	for i, f := range r.Funcs {
		edit(r, i, f)
	}
	if r.failed || len(r.names.bytes) > r.Units-r.Names || len(r.tables.bytes) > r.Index-r.Tables {
		return errLayout
	}
	clear(r.memory[r.Names:r.Units])
	clear(r.memory[r.Tables:r.Index])
	copy(r.memory[r.Names:], r.names.bytes)
	copy(r.memory[r.Tables:], r.tables.bytes)
	for i, s := range segments {
		segments[i].data = r.memory[s.address:s.end()]
	}
	m.setSegments(segments)
	return nil
}

// name returns the old name at an offset, with its zero.
func (r *rewriter) name(offset int) []byte {
	if offset == 0 {
		return nil
	}
	rest := r.memory[min(r.Names+offset, r.Units):r.Units]
	end := bytes.IndexByte(rest, 0)
	r.failed = r.failed || end < 0 || r.memory[r.Names+offset-1] != 0
	return rest[:end+1]
}

// table returns the old table that a word of a record names. It is empty if there is none.
func (r *rewriter) table(f Func, word int) Table {
	if word >= f.FirstData() || f.At(word) == 0 {
		return Table{}
	}
	table, ok := ReadTable(r.memory[min(r.Tables+f.At(word), r.Index):r.Index])
	r.failed = r.failed || !ok
	return table
}

// setTables gives each of a function's tables what replace returns for it.
func (r *rewriter) setTables(f Func, replace func(word int, old []byte) []byte) {
	for word := range f.FirstData() {
		if f.IsTable(word) {
			f.set(word, r.tables.add(replace(word, r.table(f, word).Bytes)))
		}
	}
}

// dropData removes a function's data with some numbers.
func dropData(f Func, numbers ...int) {
	for _, n := range numbers {
		if word := f.FirstData() + n; word < len(f.Words)/4 {
			f.set(word, noData)
		}
	}
}

// inlined returns a function's list of inlined calls, in the memory. Call it once, before setTables.
func (r *rewriter) inlined(f Func) (calls []Words) {
	count := slices.Max(append(r.table(f, inlineTable).values(), -1)) + 1
	word := f.FirstData() + inlinedCalls
	if count == 0 || word >= len(f.Words)/4 || f.At(word) == noData {
		return nil
	}
	const size = 4 * InlinedWords
	start := r.funcData + f.At(word)
	if start < r.End || start+count*size > len(r.memory) || r.lists[start] {
		r.failed = true
		return nil
	}
	r.lists[start] = true
	for call := range slices.Chunk(Words(r.memory[start:start+count*size]), size) {
		r.name(call.At(InlinedName))
		r.failed = r.failed || call.At(InlinedID) > wrapperID
		calls = append(calls, call)
	}
	return calls
}
