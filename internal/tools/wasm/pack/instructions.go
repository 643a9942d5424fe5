//go:build !js

package pack

import "github.com/drowse-engine/drowse/internal/tools/wasm"

// The opcodes that the packer tells apart.
const (
	opBlock        = 0x02
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opFirstStore   = 0x36
	opLastStore    = 0x3e
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Sub       = 0x6b
	opI64Extend    = 0xad
	opMisc         = 0xfc
	opVector       = 0xfd
)

// Instructions that Go's compiler writes all the time. Local 0 is the program counter, and local 1 the stack pointer.
const (
	plainBlock = "\x02\x40"
	setCounter = "\x21\x00"
	getStack   = "\x20\x01"
)

// instruction is the bytes of one instruction.
type instruction struct {
	all     []byte
	operand []byte // the end of all: the part that varies most
}

func (in instruction) op() byte         { return in.all[0] }
func (in instruction) head() []byte     { return in.all[:len(in.all)-len(in.operand)] }
func (in instruction) is(s string) bool { return string(in.all) == s }

// readInstructions splits code. It takes an unknown opcode for one without operands, which loses
// no byte. It reports false if the last instruction is cut off.
func readInstructions(code []byte) (list []instruction, ok bool) {
	r := &wasm.Reader{Rest: code}
	for len(r.Rest) > 0 {
		start := r.Rest
		operand := readOperand(r, r.Take(1)[0])
		list = append(list, instruction{start[:len(start)-len(r.Rest)], operand})
	}
	return list, !r.Truncated
}

func readOperand(r *wasm.Reader, op byte) []byte {
	switch {
	case op == opBr, op == opBrIf, op == opCall, op >= opLocalGet && op <= opGlobalSet, op == opI32Const, op == opI64Const:
		return r.RawNumber()
	case op >= opFirstLoad && op <= opLastStore:
		r.RawNumber() // the alignment
		return r.RawNumber()
	case op == opF32Const:
		return r.Take(4)
	case op == opF64Const:
		return r.Take(8)
	case op >= opBlock && op <= opIf, op > opLastStore && op <= opMemoryGrow, op == opMisc:
		r.RawNumber()
	case op == opCallIndirect:
		r.RawNumber()
		r.RawNumber()
	case op == opBrTable:
		start := r.Rest
		for n := r.Number(); n >= 0 && !r.Truncated; n-- {
			r.RawNumber()
		}
		return start[:len(start)-len(r.Rest)]
	case op == opVector:
		return readVectorOperand(r)
	}
	return nil
}

func readVectorOperand(r *wasm.Reader) []byte {
	const lastAccess, constant, shuffle, firstLane, lastLane = 11, 12, 13, 21, 34
	switch op := r.Number(); {
	case op <= lastAccess:
		r.RawNumber()
		return r.RawNumber()
	case op == constant, op == shuffle:
		return r.Take(16)
	case op >= firstLane && op <= lastLane:
		return r.Take(1)
	}
	return nil
}
