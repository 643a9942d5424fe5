//go:build !js

package pack

import "github.com/drowse-engine/drowse/internal/tools/wasm"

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
		operand, _ := r.Operand(r.Take(1)[0])
		list = append(list, instruction{start[:len(start)-len(r.Rest)], operand})
	}
	return list, !r.Truncated
}
