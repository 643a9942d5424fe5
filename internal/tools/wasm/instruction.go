//go:build !js

package wasm

// The opcodes that a build tells apart.
const (
	OpUnreachable = 0x00
	OpBlock       = 0x02
	OpLoop        = 0x03
	OpIf          = 0x04
	OpEnd         = 0x0b
	OpBr          = 0x0c
	OpBrIf        = 0x0d
	OpBrTable     = 0x0e
	OpReturn      = 0x0f
	OpCall        = 0x10
	OpLocalGet    = 0x20
	OpLocalSet    = 0x21
	OpLocalTee    = 0x22
	OpGlobalGet   = 0x23
	OpGlobalSet   = 0x24
	OpFirstLoad   = 0x28
	OpFirstStore  = 0x36
	OpLastStore   = 0x3e
	OpI32Const    = 0x41
	OpI64Const    = 0x42
	OpF32Const    = 0x43
	OpF64Const    = 0x44
	OpI32Eqz      = 0x45
	OpI32Sub      = 0x6b
	OpI64Extend   = 0xad
	OpVector      = 0xfd

	opNop          = 0x01
	opElse         = 0x05
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opMemoryGrow   = 0x40
	opLastNumeric  = 0xc4
	opMisc         = 0xfc
)

// Operand reads the rest of an instruction after its opcode, and returns the end of it: the part that varies
// most. It reports false for an instruction that Go's compiler is not known to write.
func (r *Reader) Operand(op byte) (operand []byte, known bool) {
	switch {
	case op == OpBr, op == OpBrIf, op == OpCall, op >= OpLocalGet && op <= OpGlobalSet, op == OpI32Const, op == OpI64Const:
		return r.RawNumber(), true
	case op >= OpFirstLoad && op <= OpLastStore:
		r.RawNumber() // the alignment
		return r.RawNumber(), true
	case op == OpF32Const:
		return r.Take(4), true
	case op == OpF64Const:
		return r.Take(8), true
	case op >= OpBlock && op <= OpIf, op > OpLastStore && op <= opMemoryGrow:
		r.RawNumber()
		return nil, true
	case op == opCallIndirect:
		r.RawNumber()
		r.RawNumber()
		return nil, true
	case op == OpBrTable:
		start := r.Rest
		for n := r.Number(); n >= 0 && !r.Truncated; n-- {
			r.RawNumber()
		}
		return start[:len(start)-len(r.Rest)], true
	case op == opMisc:
		return nil, r.skipMisc()
	case op == OpVector:
		return r.vectorOperand()
	}
	return nil, op <= opNop || op == opElse || op == OpEnd || op == OpReturn || op == opDrop || op == opSelect || op >= OpI32Eqz && op <= opLastNumeric
}

func (r *Reader) skipMisc() (known bool) {
	const lastConversion, memoryCopy, memoryFill = 7, 10, 11
	op := r.Number()
	switch op {
	case memoryCopy:
		r.Take(2)
	case memoryFill:
		r.Take(1)
	default:
		return op <= lastConversion
	}
	return true
}

func (r *Reader) vectorOperand() (operand []byte, known bool) {
	const lastAccess, constant, shuffle, firstLane, lastLane, firstLaneAccess, lastLaneAccess = 11, 12, 13, 21, 34, 84, 93
	switch op := r.Number(); {
	case op <= lastAccess:
		r.RawNumber()
		return r.RawNumber(), true
	case op == constant, op == shuffle:
		return r.Take(16), true
	case op >= firstLane && op <= lastLane:
		return r.Take(1), true
	default:
		return nil, op < firstLaneAccess || op > lastLaneAccess
	}
}
