//go:build !js

package pack

import (
	"bytes"
	"maps"
	"slices"

	"github.com/drowse-engine/drowse/internal/tools/wasm"
)

// data packs the data section. Half of its compressed size is Go's table of functions, and that is
// the part whose layout is known.
func (p *packer) data(section []byte) {
	d := &dataPacker{packer: p, section: section, symtab: wasm.FindSymtab(section), seen: map[int]bool{}}
	if d.symtab != nil {
		d.names()
		d.tables()
		d.index()
		for _, f := range d.symtab.Funcs {
			d.record(f)
		}
		d.inlinedCalls()
		d.buckets()
	}
	d.copyTo(len(section))
}

// dataPacker goes through the section from start to end.
type dataPacker struct {
	*packer
	section []byte
	symtab  *wasm.Symtab
	at      int // all before it is packed

	marks                 int
	nameMarks, tableMarks map[int]int  // from offsets
	seen                  map[int]bool // the marks that were used
}

// copyTo packs the bytes up to a position as they are, but for the long runs of zeros that pruning leaves.
func (d *dataPacker) copyTo(position int) {
	for rest := d.section[d.at:position]; len(rest) > 0; {
		data, _, _ := bytes.Cut(rest, manyZeros)
		d.bytes("data", data)
		after := bytes.TrimLeft(rest[len(data):], "\x00")
		if zeros := len(rest) - len(data) - len(after); zeros > 0 {
			d.putNumber(Zeros, "lengths", zeros)
		}
		rest = after
	}
	d.at = position
}

var manyZeros = make([]byte, 48)

// origin starts a list of marks.
func (d *dataPacker) origin(position int) map[int]int {
	d.copyTo(position)
	d.part.add(Origin.with(0))
	return map[int]int{}
}

// mark notes that a step has marked the current position, and packed length bytes.
func (d *dataPacker) mark(list map[int]int, origin, length int) {
	list[d.at-origin] = d.marks
	d.marks++
	d.at += length
	d.part.endPhrase()
}

func (d *dataPacker) names() {
	d.nameMarks = d.origin(d.symtab.Names)
	if d.at < d.symtab.Units && d.section[d.at] == 0 {
		d.copyTo(d.at + 1) // a pruned table starts with an empty name
	}
	for {
		length := bytes.IndexByte(d.section[d.at:d.symtab.Units], 0)
		if length <= 0 {
			return
		}
		d.put(Text, "data, names", d.section[d.at:d.at+length+1])
		d.mark(d.nameMarks, d.symtab.Names, length+1)
	}
}

func (d *dataPacker) tables() {
	s := d.symtab
	users := map[int]int{} // from a table's offset to the word that first names it
	for _, f := range s.Funcs {
		for i := range f.FirstData() {
			if f.IsTable(i) && f.At(i) != 0 && users[f.At(i)] == 0 {
				users[f.At(i)] = i
			}
		}
	}
	d.tableMarks = d.origin(s.Tables)
	for _, offset := range slices.Sorted(maps.Keys(users)) {
		table, ok := wasm.ReadTable(d.section[min(s.Tables+offset, s.Index):s.Index])
		if !ok || s.Tables+offset < d.at {
			continue
		}
		d.copyTo(s.Tables + offset)
		name := numbered("tables", byte(users[offset]))
		d.put(Table, name, append(bytes.Join(table.Changes, nil), 0))
		d.write(d.stream(name+", counts"), bytes.Join(table.Counts, nil)...)
		d.mark(d.tableMarks, s.Tables, len(table.Bytes))
	}
}

func (d *dataPacker) index() {
	d.copyTo(d.symtab.Index)
	for range d.symtab.Funcs {
		d.word(WordDelta, "index, entries")
		d.word(WordDelta, "index, records")
		d.part.endPhrase()
	}
}

func (d *dataPacker) next() int { return wasm.Words(d.section[d.at:]).At(0) }

// word packs the next word with a step of the kind Word or WordDelta.
func (d *dataPacker) word(k Kind, name string) {
	switch value := d.next(); {
	case value == 0 || value == 1<<32-1:
		d.literal(d.section[d.at : d.at+4]...)
	case value > maxValue:
		d.bytes("data", d.section[d.at:d.at+4])
	case k == WordDelta:
		d.putChange(k, name, value)
	default:
		d.putNumber(k, name, value)
	}
	d.at += 4
}

// reference packs the offset of a name or a table. The linker lays those out in the order of their first use.
func (d *dataPacker) reference(list map[int]int, first, again string) {
	mark, ok := list[d.next()]
	switch {
	case !ok:
		d.word(Word, again)
		return
	case d.seen[mark]:
		d.putNumber(Mark, again, mark)
	default:
		d.putChange(MarkDelta, first, mark)
	}
	d.seen[mark] = true
	d.at += 4
}

func (d *dataPacker) record(f wasm.Func) {
	d.copyTo(f.Position)
	for i := range len(f.Words) / 4 {
		name := numbered("records", byte(i))
		switch {
		case i == wasm.FuncName:
			d.reference(d.nameMarks, "first names", name)
		case f.IsTable(i):
			d.reference(d.tableMarks, "first tables", name)
			d.part.endPhrase()
		case i == wasm.FuncEntry, i == wasm.FuncUnit, i == wasm.FuncStartLine:
			d.word(WordDelta, name)
		case i == wasm.FuncTableCount, i == wasm.FuncFlags:
			d.literal(f.Words[4*i : 4*i+4]...)
			d.at += 4
			d.part.endPhrase()
		case i < wasm.FuncWords:
			d.word(Word, name)
		default:
			// The functions' data is in the order of first use too.
			name = numbered("records, data", byte(i-f.FirstData()))
			if first := "first " + name; d.next() > d.streams[d.stream(first)].last {
				d.word(WordDelta, first)
			} else {
				d.word(Word, name)
			}
			d.part.endPhrase()
		}
	}
}

// inlinedCalls packs what looks like an inlined call among the functions' data, which follows their records.
func (d *dataPacker) inlinedCalls() {
	const size, maxID, maxNumber, slack = 4 * wasm.InlinedWords, 0xff, 0xffff, 4096
	end := d.at
	for _, f := range d.symtab.Funcs {
		for i := f.FirstData(); i < len(f.Words)/4; i++ {
			if f.At(i) <= maxValue {
				end = max(end, d.symtab.End+f.At(i)+slack)
			}
		}
	}
	lines := map[int]int{} // a function starts at the same line wherever it is inlined
	for at := d.at; at+size <= min(end, len(d.section)); at = max(at+4, d.at) {
		call := wasm.Words(d.section[at:])
		name, line := call.At(wasm.InlinedName), call.At(wasm.InlinedStartLine)
		_, isName := d.nameMarks[name]
		known, again := lines[name]
		if !isName || name == 0 || call.At(wasm.InlinedID) > maxID || call.At(wasm.InlinedParent) > maxNumber ||
			line == 0 || line > maxNumber || again && known != line {
			continue
		}
		d.copyTo(at)
		d.word(Word, "inlined, IDs")
		d.reference(d.nameMarks, "first inlined names", "inlined, names")
		d.word(WordDelta, "inlined, parents")
		d.put(MarkNote, "inlined, lines", nil)
		if !again {
			d.writeNumber(d.stream("inlined, lines"), line)
		}
		lines[name] = line
		d.at += 4
		d.part.endPhrase()
	}
}

// buckets packs the table that finds a function from a program counter. On wasm, each function has
// 16 buckets in it, and each of those is the function's number and 16 zeros.
func (d *dataPacker) buckets() {
	const perFunction, size = 16, 20
	bucket := func(function byte) []byte { return append([]byte{function}, make([]byte, size-1)...) }
	skipped := bytes.Index(d.section[d.at:], slices.Concat(bytes.Repeat(bucket(1), perFunction), bucket(2)))
	if skipped < 0 {
		return
	}
	d.copyTo(d.at + skipped)
	for zeros := bucket(0)[4:]; len(d.section)-d.at >= size && bytes.Equal(d.section[d.at+4:d.at+size], zeros); {
		d.word(WordDelta, "buckets")
		d.literal(zeros...)
		d.at += len(zeros)
		d.part.endPhrase()
	}
}
