//go:build !js

package pack

import (
	"encoding/binary"
	"maps"
	"slices"

	"github.com/drowse-engine/drowse/internal/tools/wasm"
)

// Pack returns the packed form of m.Encode(). It is a wasm file too, with one custom section,
// so hosts give it the same type and compress it.
func Pack(m *wasm.Module) []byte {
	p := &packer{streamIDs: map[string]int{}}
	for _, name := range []string{"templates", "tokens", "lengths"} {
		p.stream(name)
	}
	p.bytes("other", m.Header)
	for _, s := range m.Sections {
		p.bytes("other", wasm.AppendNumber([]byte{byte(s.ID)}, len(s.Body)))
		switch s.ID {
		case wasm.ElementSection:
			p.rising(s.Body)
		case wasm.CodeSection:
			p.code(s.Body)
			p.endPart() // code and data share no templates, so each gets all of the short tokens
		case wasm.DataSection:
			p.data(s.Body)
		default:
			p.bytes("other", s.Body)
		}
	}
	p.endPart()

	body := wasm.AppendSized(nil, []byte(SectionName))
	body = wasm.AppendNumber(wasm.AppendNumber(body, len(m.Encode())), len(p.streams))
	// In the order of their names, streams that are alike lie together.
	for _, name := range slices.Sorted(maps.Keys(p.streamIDs)) {
		id := p.streamIDs[name]
		body = wasm.AppendSized(wasm.AppendNumber(body, id), p.streams[id].bytes)
	}
	return wasm.AppendSized(append(slices.Clone(m.Header), wasm.CustomSection), body)
}

type stream struct {
	bytes []byte
	last  int // what the next change is added to
}

// packer collects the steps that restore a file, and the streams that they read.
type packer struct {
	streams   []stream
	streamIDs map[string]int
	part      phrases
}

func (p *packer) stream(name string) int {
	id, ok := p.streamIDs[name]
	if !ok {
		id = len(p.streams)
		p.streamIDs[name] = id
		p.streams = append(p.streams, stream{})
	}
	return id
}

func (p *packer) write(id int, data ...byte) {
	p.streams[id].bytes = append(p.streams[id].bytes, data...)
}

func (p *packer) writeNumber(id, n int) {
	p.streams[id].bytes = wasm.AppendNumber(p.streams[id].bytes, n)
}

// put adds a step, and gives its stream data.
func (p *packer) put(k Kind, name string, data []byte) {
	id := p.stream(name)
	p.part.add(k.with(id))
	p.write(id, data...)
}

func (p *packer) putNumber(k Kind, name string, n int) { p.put(k, name, wasm.AppendNumber(nil, n)) }

func (p *packer) putSigned(k Kind, name string, n int) {
	p.put(k, name, binary.AppendVarint(nil, int64(n)))
}

// putChange adds a step that reaches value from the stream's last value.
func (p *packer) putChange(k Kind, name string, value int) {
	id := p.stream(name)
	p.putSigned(k, name, value-p.streams[id].last)
	p.streams[id].last = value
}

func (p *packer) literal(data ...byte) {
	for _, b := range data {
		p.part.add(Literal.with(1<<8 | int(b)))
	}
}

func (p *packer) bytes(name string, data []byte) {
	if len(data) > 0 {
		p.put(Bytes, name, data)
		p.writeNumber(Lengths, len(data))
		p.part.endPhrase()
	}
}

// rising packs numbers of which most are one more than the last.
func (p *packer) rising(data []byte) {
	for len(data) > 0 {
		r := &wasm.Reader{Rest: data}
		n, ok := plainNumber(r.RawNumber())
		if !ok {
			break
		}
		p.putChange(NumberDelta, "elements", n)
		p.part.endPhrase()
		data = r.Rest
	}
	p.bytes("other", data)
}

// maxValue keeps the page's numbers, and the changes between them, within 32 bits.
const maxValue = 1<<30 - 1

// plainNumber decodes an unsigned number, and reports whether the page would encode it the same way.
func plainNumber(raw []byte) (int, bool) {
	n, length := binary.Uvarint(raw)
	return int(n), length > 0 && n <= maxValue && (length == 1 || raw[length-1] != 0)
}

// endPart writes the templates and the tokens of the steps so far.
func (p *packer) endPart() {
	templates, tokens := p.part.templates()
	p.writeNumber(Templates, len(templates))
	for _, t := range templates {
		t = joinLiterals(t)
		p.writeNumber(Templates, len(t))
		for _, s := range t {
			p.writeNumber(Templates, int(s))
		}
	}
	p.writeNumber(Templates, len(tokens))
	for _, token := range tokens {
		p.write(Tokens, byte(min(token, Escape)))
		if token >= Escape {
			p.writeNumber(Tokens, int(token-Escape))
		}
	}
	p.part = phrases{}
}
