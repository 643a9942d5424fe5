//go:build !js

package wasm

import (
	"bytes"
	"encoding/binary"
)

// Reader reads the wasm binary format. Past the end it sets Truncated and returns nothing.
type Reader struct {
	Rest      []byte
	Truncated bool
}

// Take reads n bytes.
func (r *Reader) Take(n int) []byte {
	if n < 0 || n > len(r.Rest) {
		r.Rest, r.Truncated = nil, true
		return nil
	}
	taken := r.Rest[:n]
	r.Rest = r.Rest[n:]
	return taken
}

// Number reads an unsigned number.
func (r *Reader) Number() int {
	value, n := binary.Uvarint(r.Rest)
	if n <= 0 {
		n = -1
	}
	r.Take(n)
	return int(value)
}

// RawNumber reads a signed or unsigned number, and returns it as it is encoded.
func (r *Reader) RawNumber() []byte {
	n := 0
	for n < len(r.Rest) && r.Rest[n] >= 0x80 {
		n++
	}
	return r.Take(n + 1)
}

// Sized reads a length, and that many bytes.
func (r *Reader) Sized() []byte { return r.Take(r.Number()) }

// Accept skips some bytes if they come next, and reports whether they do.
func (r *Reader) Accept(next ...byte) (found bool) {
	r.Rest, found = bytes.CutPrefix(r.Rest, next)
	return found
}

// AppendNumber appends an unsigned number.
func AppendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

// AppendSigned appends a number that is not negative, in the signed form of a constant.
func AppendSigned(to []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 {
		to = append(to, byte(n)|0x80)
	}
	return append(to, byte(n))
}

// AppendSized appends the length of data, and data.
func AppendSized(to, data []byte) []byte { return append(AppendNumber(to, len(data)), data...) }
