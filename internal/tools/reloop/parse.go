//go:build !js

package reloop

import "github.com/drowse-engine/drowse/internal/tools/wasm"

// Go's cmd/internal/obj/wasm writes a function like this. The parts in brackets are there only if they are used.
//
//	locals
//	global.get SP; local.set 1
//	[block]                          a branch out of it unwinds the stack
//	  [loop]                         a jump sets PC_B, which is local 0, and branches here
//	    block × n
//	      local.get 0; br_table
//	    end; BASIC BLOCK; end; BASIC BLOCK ...
//	  [end]
//	  unreachable
//	[end; i32.const 1]
//
// Each call that can be resumed ends a basic block.

// function is the control flow graph of a wasm function.
type function struct {
	prologue []byte
	blocks   []basicBlock
	blockAt  []int // by PC_B; the last is for all higher values too
}

// basicBlock is code that is entered only at its start.
type basicBlock struct {
	steps []step
	// next is where its end leads, or nowhere.
	next int
	// pc is a value of PC_B that leads here.
	pc int
	// resumed is true if a goroutine may enter the function here.
	resumed bool
}

const nowhere = -1

// step is some code without a way out of its basic block, and then one such way.
type step struct {
	code   []byte
	exit   exit
	target int // of a jump
	depth  int // how many of the code's own blocks are open
}

type exit uint8

const (
	stays    exit = iota
	jumpsIf       // if the top of the stack is not zero
	unwindIf      // the same
	returns
)

// noResult is the type of a wasm block.
const noResult = 0x40

// reloadSP follows the prologue's locals, and every call.
var reloadSP = []byte{wasm.OpGlobalGet, 0, wasm.OpLocalSet, 1}

type parser struct {
	wasm.Reader
	function
	known            callees
	hasLoop, unwinds bool
}

// fail ends the reading, as the end of the code would.
func (p *parser) fail() { p.Rest, p.Truncated = nil, true }

// parseFunction reports false for a function that has another form.
func parseFunction(body []byte, known callees) (*function, bool) {
	p := &parser{Reader: wasm.Reader{Rest: body}, known: known}
	for count := p.Number(); count > 0 && !p.Truncated; count-- {
		p.RawNumber()
		p.Take(1)
	}
	if !p.Accept(reloadSP...) {
		return nil, false
	}
	p.prologue = body[:len(body)-len(p.Rest)]
	count := p.readTable()
	if count == 0 {
		return nil, false
	}
	p.blocks[0].resumed = true
	for i := 0; i < count && !p.Truncated; i++ {
		p.readBlock(i)
	}
	if p.Truncated || string(p.Rest) != string(p.epilogue()) {
		return nil, false
	}
	p.skipEmptyBlocks()
	return &p.function, true
}

// epilogue returns what must follow the end after the last basic block.
func (p *parser) epilogue() []byte {
	switch {
	case p.hasLoop && p.unwinds:
		return []byte{wasm.OpUnreachable, wasm.OpEnd, wasm.OpI32Const, 1, wasm.OpEnd}
	case p.hasLoop:
		return []byte{wasm.OpUnreachable, wasm.OpEnd}
	case p.unwinds:
		return []byte{wasm.OpI32Const, 1, wasm.OpEnd}
	}
	return nil
}

// readTable reads up to the first basic block, and returns how many there are.
func (p *parser) readTable() (count int) {
	p.unwinds = p.Accept(wasm.OpBlock, noResult, wasm.OpLoop, noResult)
	p.hasLoop = p.unwinds || p.Accept(wasm.OpLoop, noResult)
	opened := 0
	for p.Accept(wasm.OpBlock, noResult) {
		opened++
	}
	if !p.Accept(wasm.OpLocalGet, 0, wasm.OpBrTable) {
		return 0
	}
	for n := p.Number(); n >= 0 && !p.Truncated; n-- {
		p.blockAt = append(p.blockAt, p.Number())
	}
	if !p.Accept(wasm.OpEnd) {
		return 0
	}
	count = p.blockAt[len(p.blockAt)-1] + 1
	if !p.hasLoop && opened == count+1 {
		p.unwinds, opened = true, count
	}
	if opened != count {
		return 0
	}
	p.blocks = make([]basicBlock, count)
	for pc := len(p.blockAt) - 1; pc >= 0; pc-- {
		if p.blockAt[pc] >= count {
			return 0
		}
		p.blocks[p.blockAt[pc]].pc = pc
	}
	return count
}

// readBlock reads basic block i and the end that follows it.
func (p *parser) readBlock(i int) {
	b, start, depth := &p.blocks[i], p.Rest, 0
	toLoop := len(p.blocks) - 1 - i
	toUnwind := toLoop
	if p.hasLoop {
		toUnwind++
	}
	b.next = i + 1
	if b.next == len(p.blocks) {
		b.next = nowhere
	}
	// What follows a way out at depth 0 is never run.
	live := true
	finish := func(before []byte, s step) {
		if s.code, s.depth = start[:len(start)-len(before)], depth; live {
			b.steps = append(b.steps, s)
		}
		start = p.Rest
	}
	leave := func(next int) {
		if live && depth == 0 {
			b.next, live = next, false
		}
	}
	for !p.Truncated {
		before := p.Rest
		if target, ok := p.acceptJump(depth+1+toLoop, wasm.OpIf, noResult); ok {
			if !p.Accept(wasm.OpEnd) {
				p.fail()
			}
			finish(before, step{exit: jumpsIf, target: target})
			continue
		}
		if target, ok := p.acceptJump(toLoop); ok && depth == 0 {
			finish(before, step{})
			leave(target)
			continue
		} else if ok {
			p.Rest = before
		}
		if len(p.Rest) == 0 {
			p.fail()
			return
		}
		switch op := p.Take(1)[0]; op {
		case wasm.OpBlock, wasm.OpLoop, wasm.OpIf:
			p.RawNumber()
			depth++
		case wasm.OpEnd:
			if depth == 0 {
				finish(before, step{})
				return
			}
			depth--
		case wasm.OpReturn, wasm.OpUnreachable:
			if depth == 0 {
				finish(p.Rest, step{})
				leave(nowhere)
			}
		case wasm.OpCall:
			kind, after := p.known[p.Number()], p.Rest
			b.resumed = b.resumed || kind == recoveryPoint
			if kind == neverReturns && p.Accept(reloadSP...) && p.Accept(wasm.OpBrIf) && p.Number() == depth+toUnwind {
				finish(after, step{exit: returns})
				leave(nowhere)
			} else {
				p.Rest = after
			}
		case wasm.OpBr, wasm.OpBrIf:
			switch label := p.Number(); {
			case label < depth:
			case op == wasm.OpBrIf && p.unwinds && label == depth+toUnwind:
				finish(before, step{exit: unwindIf})
				if depth == 0 && i+1 < len(p.blocks) {
					p.blocks[i+1].resumed = true
				}
			default:
				p.fail()
			}
		default:
			if _, known := p.Operand(op); !known {
				p.fail()
			}
		}
	}
}

// acceptJump reads the prefix and then a jump, if they come next. label is the depth of the function's loop there.
func (p *parser) acceptJump(label int, prefix ...byte) (target int, ok bool) {
	r := p.Reader
	if !p.hasLoop || !r.Accept(prefix...) || !r.Accept(wasm.OpI32Const) {
		return 0, false
	}
	pc := r.Number()
	if !r.Accept(wasm.OpLocalSet, 0, wasm.OpBr) || r.Number() != label || pc < 0 {
		return 0, false
	}
	p.Reader = r
	return p.blockAt[min(pc, len(p.blockAt)-1)], true
}

// skipEmptyBlocks points all that leads to an empty basic block at the block after it.
func (f *function) skipEmptyBlocks() {
	instead := make([]int, len(f.blocks))
	for i := len(f.blocks) - 1; i >= 0; i-- {
		b := &f.blocks[i]
		instead[i] = i
		if i > 0 && b.next > i && len(b.steps) == 1 && len(b.steps[0].code) == 0 {
			instead[i] = instead[b.next]
			f.blocks[instead[i]].resumed = f.blocks[instead[i]].resumed || b.resumed
			b.resumed = false
		}
	}
	for pc, i := range f.blockAt {
		f.blockAt[pc] = instead[i]
	}
	for i := range f.blocks {
		b := &f.blocks[i]
		if b.next != nowhere {
			b.next = instead[b.next]
		}
		for j := range b.steps {
			b.steps[j].target = instead[b.steps[j].target]
		}
	}
}

// successors yields the basic blocks that b may lead to.
func (b *basicBlock) successors(yield func(int) bool) {
	for i := range b.steps {
		if s := &b.steps[i]; s.exit == jumpsIf && !yield(s.target) {
			return
		}
	}
	if b.next != nowhere {
		yield(b.next)
	}
}
