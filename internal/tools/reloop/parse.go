//go:build !js

package reloop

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

// reloadSP follows the prologue's locals, and every call.
var reloadSP = []byte{opGlobalGet, 0, opLocalSet, 1}

type parser struct {
	reader
	function
	known            callees
	hasLoop, unwinds bool
}

// parseFunction reports false for a function that has another form.
func parseFunction(body []byte, known callees) (*function, bool) {
	p := &parser{reader: reader{rest: body}, known: known}
	for count := p.number(); count > 0 && !p.failed; count-- {
		p.skipNumber()
		p.byte()
	}
	if !p.accept(reloadSP...) {
		return nil, false
	}
	p.prologue = body[:len(body)-len(p.rest)]
	count := p.readTable()
	if count == 0 {
		return nil, false
	}
	p.blocks[0].resumed = true
	for i := 0; i < count && !p.failed; i++ {
		p.readBlock(i)
	}
	if p.failed || string(p.rest) != string(p.epilogue()) {
		return nil, false
	}
	p.skipEmptyBlocks()
	return &p.function, true
}

// epilogue returns what must follow the end after the last basic block.
func (p *parser) epilogue() []byte {
	switch {
	case p.hasLoop && p.unwinds:
		return []byte{opUnreachable, opEnd, opI32Const, 1, opEnd}
	case p.hasLoop:
		return []byte{opUnreachable, opEnd}
	case p.unwinds:
		return []byte{opI32Const, 1, opEnd}
	}
	return nil
}

// readTable reads up to the first basic block, and returns how many there are.
func (p *parser) readTable() (count int) {
	p.unwinds = p.accept(opBlock, noResult, opLoop, noResult)
	p.hasLoop = p.unwinds || p.accept(opLoop, noResult)
	opened := 0
	for p.accept(opBlock, noResult) {
		opened++
	}
	if !p.accept(opLocalGet, 0, opBrTable) {
		return 0
	}
	for n := p.number(); n >= 0 && !p.failed; n-- {
		p.blockAt = append(p.blockAt, p.number())
	}
	if !p.accept(opEnd) {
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
	b, start, depth := &p.blocks[i], p.rest, 0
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
		start = p.rest
	}
	leave := func(next int) {
		if live && depth == 0 {
			b.next, live = next, false
		}
	}
	for !p.failed {
		before := p.rest
		if target, ok := p.acceptJump(depth+1+toLoop, opIf, noResult); ok {
			if !p.accept(opEnd) {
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
			p.rest = before
		}
		switch op := p.byte(); op {
		case opBlock, opLoop, opIf:
			p.skipNumber()
			depth++
		case opEnd:
			if depth == 0 {
				finish(before, step{})
				return
			}
			depth--
		case opReturn, opUnreachable:
			if depth == 0 {
				finish(p.rest, step{})
				leave(nowhere)
			}
		case opCall:
			kind, after := p.known[p.number()], p.rest
			b.resumed = b.resumed || kind == recoveryPoint
			if kind == neverReturns && p.accept(reloadSP...) && p.accept(opBrIf) && p.number() == depth+toUnwind {
				finish(after, step{exit: returns})
				leave(nowhere)
			} else {
				p.rest = after
			}
		case opBr, opBrIf:
			switch label := p.number(); {
			case label < depth:
			case op == opBrIf && p.unwinds && label == depth+toUnwind:
				finish(before, step{exit: unwindIf})
				if depth == 0 && i+1 < len(p.blocks) {
					p.blocks[i+1].resumed = true
				}
			default:
				p.fail()
			}
		default:
			p.skipOperands(op)
		}
	}
}

// acceptJump reads the prefix and then a jump, if they come next. label is the depth of the function's loop there.
func (p *parser) acceptJump(label int, prefix ...byte) (target int, ok bool) {
	r := p.reader
	if !p.hasLoop || !r.accept(prefix...) || !r.accept(opI32Const) {
		return 0, false
	}
	pc := r.number()
	if !r.accept(opLocalSet, 0, opBr) || r.number() != label || pc < 0 {
		return 0, false
	}
	p.reader = r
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
