//go:build !js

package reloop

import "encoding/binary"

// The instructions that are read or written by name.
const (
	opUnreachable = 0x00
	opBlock       = 0x02
	opLoop        = 0x03
	opIf          = 0x04
	opEnd         = 0x0b
	opBr          = 0x0c
	opBrIf        = 0x0d
	opBrTable     = 0x0e
	opReturn      = 0x0f
	opCall        = 0x10
	opLocalGet    = 0x20
	opLocalSet    = 0x21
	opGlobalGet   = 0x23
	opI32Const    = 0x41
	opI32Eqz      = 0x45
	opI32Sub      = 0x6b

	noResult = 0x40 // the type of a block
)

// reader reads the wasm binary format. Past the end, or at something unknown, it sets failed and returns nothing.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() { r.rest, r.failed = nil, true }

func (r *reader) take(n int) []byte {
	if n < 0 || n > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if b := r.take(1); b != nil {
		return b[0]
	}
	return 0
}

// number reads an unsigned number, or a signed one that is not negative.
func (r *reader) number() int {
	value, n := binary.Uvarint(r.rest)
	if n <= 0 {
		n = -1
	}
	r.take(n)
	return int(value)
}

func (r *reader) skipNumber() {
	for r.byte() >= 0x80 {
		continue
	}
}

func (r *reader) sized() []byte { return r.take(r.number()) }

// accept skips the given bytes if they come next.
func (r *reader) accept(code ...byte) bool {
	if len(r.rest) < len(code) || string(r.rest[:len(code)]) != string(code) {
		return false
	}
	r.rest = r.rest[len(code):]
	return true
}

// skipOperands skips what follows the opcode of an instruction that does not branch.
func (r *reader) skipOperands(op byte) {
	switch {
	case op <= 0x01, op == 0x05, op == opEnd, op == opReturn, op == 0x1a, op == 0x1b, op >= 0x45 && op <= 0xc4:
	case op >= opBlock && op <= opIf, op == opCall, op >= 0x20 && op <= 0x24, op >= 0x3f && op <= 0x42:
		r.skipNumber()
	case op == 0x11, op >= 0x28 && op <= 0x3e: // call_indirect, loads and stores
		r.skipNumber()
		r.skipNumber()
	case op == 0x43: // f32.const
		r.take(4)
	case op == 0x44: // f64.const
		r.take(8)
	case op == 0xfc:
		r.skipBulkOperands(r.number())
	case op == 0xfd:
		r.skipVectorOperands(r.number())
	default:
		r.fail()
	}
}

func (r *reader) skipBulkOperands(op int) {
	switch {
	case op <= 7: // conversions
	case op == 10: // memory.copy
		r.take(2)
	case op == 11: // memory.fill
		r.take(1)
	default:
		r.fail()
	}
}

func (r *reader) skipVectorOperands(op int) {
	switch {
	case op <= 11, op == 92, op == 93: // loads and stores
		r.skipNumber()
		r.skipNumber()
	case op == 12, op == 13: // a constant, and a shuffle
		r.take(16)
	case op >= 21 && op <= 34: // access to one lane
		r.take(1)
	case op >= 84 && op <= 91: // loads and stores of one lane
		r.skipNumber()
		r.skipNumber()
		r.take(1)
	}
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// appendConst appends an i32.const that is not negative.
func appendConst(to []byte, value int) []byte {
	to = append(to, opI32Const)
	for ; value >= 0x40; value >>= 7 {
		to = append(to, byte(value)|0x80)
	}
	return append(to, byte(value))
}
