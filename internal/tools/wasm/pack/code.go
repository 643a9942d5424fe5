//go:build !js

package pack

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"github.com/drowse-engine/drowse/internal/tools/wasm"
)

// maxCounter is the largest program counter within a function: the low part of an address.
const maxCounter = 0xffff

// code packs the code section.
func (p *packer) code(section []byte) {
	r := &wasm.Reader{Rest: section}
	p.bytes("other", r.RawNumber())
	if r.Truncated {
		p.bytes("other", section)
	}
	for index := FirstFunction; len(r.Rest) > 0; index++ {
		rest := r.Rest
		size, ok := plainNumber(r.RawNumber())
		body := r.Take(size)
		if !ok || r.Truncated {
			p.bytes("other", rest)
			return
		}
		p.part.add(BeginBody.with(0))
		(&function{packer: p, index: index, resumes: map[int]bool{}}).pack(body)
		p.part.add(EndBody.with(0))
	}
}

// function packs one function.
//
// A goroutine resumes after a call through br_tables from program counters to labels, which package
// reloop writes. Their labels change where a call returns, so they give most return addresses.
type function struct {
	*packer
	index   int
	list    []instruction
	resumes map[int]bool // the counters at which the runs of the tables so far start
	counter int          // of the last return address
}

func (f *function) pack(body []byte) {
	r := &wasm.Reader{Rest: body}
	for n := r.Number(); n > 0 && !r.Truncated; n-- {
		r.RawNumber()
		r.Take(1)
	}
	locals := body[:len(body)-len(r.Rest)]
	var whole bool
	if f.list, whole = readInstructions(r.Rest); !whole {
		f.bytes("other", body)
		return
	}
	f.bytes("locals", locals)
	for i := 0; i < len(f.list); {
		taken := f.blocks(i)
		if taken == 0 {
			taken = f.dispatch(i)
		}
		if taken == 0 {
			f.instruction(i)
		}
		i += max(taken, 1)
		f.part.endPhrase()
	}
}

// blocks packs the blocks that open at instruction i, and returns how many they are.
func (f *function) blocks(i int) (count int) {
	for f.near(i + count).is(plainBlock) {
		count++
	}
	if count > 0 {
		f.putNumber(Blocks, "blocks", count)
	}
	return count
}

// dispatch packs "i32.const; i32.sub; br_table" if that is at instruction i, and returns how many instructions it took.
func (f *function) dispatch(i int) int {
	if f.list[i].op() != wasm.OpI32Const || f.near(i+1).op() != wasm.OpI32Sub || f.near(i+2).op() != wasm.OpBrTable {
		return 0
	}
	r := &wasm.Reader{Rest: f.list[i+2].operand}
	count, plain := plainNumber(r.RawNumber())
	lowest, ok := plainConstant(f.list[i].operand)
	if !plain || !ok || lowest+count > maxCounter {
		return 0
	}
	var labels, lengths []int
	for range count {
		label, ok := plainNumber(r.RawNumber())
		if !ok {
			return 0
		}
		if len(labels) == 0 || label != labels[len(labels)-1] {
			labels, lengths = append(labels, label), append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	f.literal(wasm.OpI32Const)
	f.putNumber(Dispatch, "dispatch, lengths", lowest)
	lengthStream, labelStream := f.stream("dispatch, lengths"), f.stream("dispatch, steps")
	counter, before := lowest, 0
	for run, label := range labels {
		f.writeNumber(lengthStream, lengths[run])
		f.write(labelStream, binary.AppendVarint(nil, int64(label-before))...)
		f.resumes[counter] = true
		counter, before = counter+lengths[run], label
	}
	f.write(lengthStream, 0)
	f.literal(r.Rest...) // the default label
	return 3
}

// near returns instruction i, or a harmless one past either end.
func (f *function) near(i int) instruction {
	if i < 0 || i >= len(f.list) {
		return instruction{all: []byte{0}}
	}
	return f.list[i]
}

func (f *function) instruction(i int) {
	in := f.list[i]
	f.literal(in.head()...)
	if len(in.operand) == 0 || in.op() == wasm.OpI64Const && f.returnAddress(in.operand) {
		return
	}
	switch name := f.streamFor(i); {
	case name == "":
		f.literal(in.operand...)
	case in.op() == wasm.OpBrTable, in.op() == wasm.OpF32Const, in.op() == wasm.OpF64Const, in.op() == wasm.OpVector:
		f.bytes(name, in.operand)
	default:
		f.put(Number, name, in.operand)
	}
}

// returnAddress packs a constant if it is an address in this function, and reports whether it is.
func (f *function) returnAddress(operand []byte) bool {
	address, ok := plainConstant(operand)
	if !ok || address>>16 != f.index {
		return false
	}
	counter, next := address&maxCounter, f.counter+1
	for next < counter && !f.resumes[next] {
		next++
	}
	if next == counter && f.resumes[next] {
		f.part.add(Return.with(0))
	} else {
		f.putSigned(ReturnAt, "returns", counter-f.counter)
	}
	f.counter = counter
	return true
}

// plainConstant decodes a constant, and reports whether it is not negative and the page would encode it the same way.
func plainConstant(operand []byte) (int, bool) {
	n := (&wasm.Reader{Rest: operand}).Number()
	return n, n >= 0 && n < 1<<38 && bytes.Equal(operand, wasm.AppendSigned(nil, n))
}

// streamFor sorts an operand by its meaning. It returns "" for one that belongs in the template.
func (f *function) streamFor(i int) string {
	in, before, after := f.list[i], f.near(i-1), f.near(i+1)
	switch op := in.op(); {
	case op == wasm.OpCall:
		return numbered("calls", after.op())
	case op == wasm.OpBr || op == wasm.OpBrIf:
		return numbered("labels", op)
	case op >= wasm.OpLocalGet && op <= wasm.OpLocalTee && in.operand[0] > 1:
		return "registers"
	case op == wasm.OpBrTable || op >= wasm.OpF32Const:
		return "constants, wide"
	case op < wasm.OpFirstLoad:
		return ""
	case op < wasm.OpFirstStore && before.is(getStack), op >= wasm.OpFirstStore && op <= wasm.OpLastStore && f.near(i-2).is(getStack) && isValue(before):
		if before.op() == wasm.OpI64Const && len(before.operand) >= 5 && in.operand[0] == 0 {
			return "" // the store of a return address
		}
		return numbered("offsets in the frame", op)
	case op <= wasm.OpLastStore:
		return numbered(numbered("offsets", op), before.op())
	case len(in.operand) == 3 || len(in.operand) == 4:
		return numbered("addresses", byte(len(in.operand)))
	case after.is(setCounter):
		return "counters"
	case op == wasm.OpI32Const && len(in.operand) == 1 && in.operand[0] <= 8:
		return ""
	case op == wasm.OpI32Const:
		return "frames"
	case before.op() == wasm.OpI64Extend && f.near(i-2).is(getStack):
		return numbered("offsets in the frame, taken", f.near(i+2).op())
	}
	return numbered("constants", after.op())
}

// isValue reports whether an instruction pushes a value and takes none.
func isValue(in instruction) bool {
	return in.op() == wasm.OpLocalGet || in.op() >= wasm.OpI32Const && in.op() <= wasm.OpF64Const
}

func numbered(name string, n byte) string { return fmt.Sprintf("%s %03d", name, n) }
