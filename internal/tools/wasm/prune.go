//go:build !js

package wasm

import (
	"bytes"
	"slices"
)

// FirstFunction is the high part of the first function's addresses. The low 16 bits are a program counter.
const FirstFunction = 0x1000

// Prune removes the lines and the inlined calls that no traceback can show.
//
// Go records them for all code, since elsewhere a signal may interrupt any instruction. On wasm a
// goroutine stops only in a call, even for a nil pointer, so the runtime asks only about calls.
func (m *Module) Prune() error {
	functions := m.Functions()
	return m.rewrite(func(r *rewriter, index int, f Func) {
		if len(functions) != len(r.Funcs) || f.At(FuncEntry) != FirstFunction+index {
			r.failed = true
			return
		}
		f.set(FuncName, r.names.add(r.name(f.At(FuncName))))
		p := &pruner{
			files: r.table(f, FuncFileTable).values(), lines: r.table(f, FuncLineTable).values(),
			within: r.table(f, inlineTable).values(), calls: r.inlined(f),
		}
		p.asked, p.shown = make([]bool, len(p.lines)), make([]bool, len(p.calls))
		for counter := range p.asked {
			// The runtime makes up return addresses just after a function's entry, and assembly may do anything.
			if counter < 2 || f.At(FuncFlags)&assemblyFlag != 0 {
				p.ask(counter)
			}
		}
		for _, counter := range returnCounters(functions[index].Code, index) {
			// A call is at the counter before the one that it returns to. For a nil pointer it is at both.
			p.ask(counter - 1)
			if counter > 0 && p.place(counter) == p.place(counter-1) {
				p.ask(counter)
			}
		}
		p.compactCalls(r)
		tables := map[int][]int{FuncFileTable: p.files, FuncLineTable: p.lines, inlineTable: p.within, unsafePointTable: nil}
		if !slices.Contains(p.shown, true) {
			tables[inlineTable] = nil
			dropData(f, inlinedCalls)
		}
		r.setTables(f, func(word int, old []byte) []byte {
			if values, ok := tables[word]; ok {
				return encodeTable(p.flatten(values))
			}
			return old
		})
	})
}

// returnCounters finds the addresses of a function among the constants in its code. It does not
// decode the code, so it may find too many.
func returnCounters(code []byte, index int) (counters []int) {
	const i64Const = 0x42
	for {
		at := bytes.IndexByte(code, i64Const)
		if at < 0 {
			return counters
		}
		code = code[at+1:]
		if address := (&Reader{Rest: code}).Number(); address>>16 == FirstFunction+index {
			counters = append(counters, address&0xffff)
		}
	}
}

// pruner prunes one function.
type pruner struct {
	// By program counter:
	files, lines []int
	within       []int // the number of the inlined call, or -1
	asked        []bool

	calls []Words
	shown []bool // by call
}

func valueAt(values []int, counter int) int {
	if counter >= len(values) {
		return -1
	}
	return values[counter]
}

func (p *pruner) place(counter int) [3]int {
	return [3]int{valueAt(p.files, counter), valueAt(p.lines, counter), valueAt(p.within, counter)}
}

// ask notes that a traceback may ask about a counter, and so about the calls that were inlined around it.
func (p *pruner) ask(counter int) {
	for counter >= 0 && counter < len(p.asked) && !p.asked[counter] {
		p.asked[counter] = true
		call := valueAt(p.within, counter)
		if call < 0 || call >= len(p.calls) {
			return
		}
		p.shown[call] = true
		counter = p.calls[call].At(InlinedParent)
	}
}

// compactCalls moves the calls that can be shown to the start of their list.
func (p *pruner) compactCalls(r *rewriter) {
	numbers, count := make([]int, len(p.calls)), 0
	for i, call := range p.calls {
		if p.shown[i] {
			call.set(InlinedName, r.names.add(r.name(call.At(InlinedName))))
			copy(p.calls[count], call)
			numbers[i] = count
			count++
		}
	}
	for _, call := range p.calls[count:] {
		clear(call)
	}
	for counter, call := range p.within {
		if call >= 0 && call < len(numbers) {
			p.within[counter] = numbers[call]
		}
	}
}

// flatten gives each counter that is never asked about the value of the one before it.
func (p *pruner) flatten(values []int) []int {
	for counter := 1; counter < len(values); counter++ {
		if counter >= len(p.asked) || !p.asked[counter] {
			values[counter] = values[counter-1]
		}
	}
	return values
}
