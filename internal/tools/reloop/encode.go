//go:build !js

package reloop

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/tools/wasm"
)

// encoder writes a function with a wasm loop for each of its loops, and a wasm block for each forward branch.
type encoder struct {
	*nest
	out []byte
	// open holds what each open wasm block leads to, from the outside in.
	open []label
}

// label is the start of a node. For a loop that is either outside the wasm loop, or just inside it.
type label struct {
	node   *node
	inside bool
}

func (f *function) encode() []byte {
	e := &encoder{nest: newNest(f)}
	// The first pass finds the labels that are used.
	e.function()
	e.function()
	return e.out
}

func (e *encoder) function() {
	e.out, e.open = append(e.out[:0], e.prologue...), e.open[:0]
	e.nodes(e.root, nowhere)
	e.out = append(e.out, wasm.OpUnreachable, wasm.OpEnd)
}

func (e *encoder) begin(op byte, l label) {
	e.out, e.open = append(e.out, op, noResult), append(e.open, l)
}

func (e *encoder) end() { e.out, e.open = append(e.out, wasm.OpEnd), e.open[:len(e.open)-1] }

// depthOf returns the number by which a branch names a label.
func (e *encoder) depthOf(l label) int {
	if !l.inside {
		l.node.labeled = true
	}
	depth := 0
	for depth < len(e.open) && e.open[len(e.open)-1-depth] != l {
		depth++
	}
	return depth
}

func (e *encoder) branch(op byte, depth int) {
	e.out = wasm.AppendNumber(append(e.out, op), depth)
}

// nodes writes the inside of a loop or of the function. Its end leads to the block called after.
func (e *encoder) nodes(outer *node, after int) {
	for _, inner := range slices.Backward(outer.nodes) {
		if inner.labeled {
			e.begin(wasm.OpBlock, label{node: inner})
		}
	}
	e.dispatch(outer)
	for i, inner := range outer.nodes {
		if len(e.open) > 0 && e.open[len(e.open)-1] == (label{node: inner}) {
			e.end()
		}
		following := after
		if i+1 < len(outer.nodes) {
			following = outer.nodes[i+1].block
		}
		if inner.nodes == nil {
			e.block(inner, following)
			continue
		}
		e.begin(wasm.OpLoop, label{inner, true})
		e.nodes(inner, following)
		e.end()
	}
}

// dispatch branches to the node that holds the entry that PC_B names. Zero names the first block.
func (e *encoder) dispatch(outer *node) {
	if len(outer.entries) == 0 {
		return
	}
	depths := map[int]int{outer.block: e.depthOf(label{node: outer.nodes[0]})}
	for _, b := range outer.entries {
		depths[b] = e.depthOf(label{node: outer.nodeWith(e.leaf[b])})
	}
	lowest, highest := len(e.blockAt), 0
	for pc, b := range e.blockAt {
		if _, ok := depths[b]; ok && b != outer.block {
			lowest, highest = min(lowest, pc), pc
		}
	}
	e.out = append(e.out, wasm.OpLocalGet, 0, wasm.OpI32Eqz, wasm.OpBrIf, 0, wasm.OpLocalGet, 0)
	e.out = append(wasm.AppendSigned(append(e.out, wasm.OpI32Const), lowest), wasm.OpI32Sub, wasm.OpBrTable)
	e.out = wasm.AppendNumber(e.out, highest-lowest+1)
	depth := 0
	for _, b := range e.blockAt[lowest : highest+1] {
		// A value that never comes repeats its neighbor, which compresses best.
		if d, ok := depths[b]; ok {
			depth = d
		}
		e.out = wasm.AppendNumber(e.out, depth)
	}
	e.out = append(e.out, 0)
}

func (e *encoder) block(leaf *node, following int) {
	b := &e.blocks[leaf.block]
	next := b.next
	for i, s := range b.steps {
		e.out = append(e.out, s.code...)
		switch s.exit {
		case returns:
			e.out = append(e.out, wasm.OpReturn)
		case unwindIf:
			// This is longer than a branch, but the same after every call, so it compresses better.
			e.out = append(e.out, wasm.OpIf, noResult, wasm.OpI32Const, 1, wasm.OpReturn, wasm.OpEnd)
		case jumpsIf:
			isLast := i == len(b.steps)-2 && len(b.steps[i+1].code) == 0
			if isLast && s.target == following && next != nowhere {
				e.out, s.target, next = append(e.out, wasm.OpI32Eqz), next, s.target
			}
			l, setPC := e.route(leaf, s.target)
			if setPC == nil {
				e.branch(wasm.OpBrIf, s.depth+e.depthOf(l))
			} else {
				e.out = append(append(e.out, wasm.OpIf, noResult), setPC...)
				e.branch(wasm.OpBr, s.depth+1+e.depthOf(l))
				e.out = append(e.out, wasm.OpEnd)
			}
		}
	}
	if next == nowhere {
		if leaf.block == len(e.blocks)-1 {
			e.out = append(e.out, wasm.OpUnreachable)
		}
		return
	}
	l, setPC := e.route(leaf, next)
	if e.out = append(e.out, setPC...); next != following {
		e.branch(wasm.OpBr, e.depthOf(l))
	}
}

// route returns the label that leads from a leaf to a block, and the code that sets PC_B, if a dispatch will read it.
func (e *encoder) route(from *node, block int) (l label, setPC []byte) {
	outer := from.parent
	for !outer.holds(e.leaf[block]) {
		outer = outer.parent
	}
	if l = (label{outer, true}); block != outer.block {
		l = label{node: outer.nodeWith(e.leaf[block])}
	}
	switch {
	case l.node.block != block:
		setPC = append(wasm.AppendSigned([]byte{wasm.OpI32Const}, e.blocks[block].pc), wasm.OpLocalSet, 0)
	case len(l.node.entries) > 0:
		setPC = []byte{wasm.OpI32Const, 0, wasm.OpLocalSet, 0}
	}
	return l, setPC
}
