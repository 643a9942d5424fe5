package protocol

import (
	"encoding/binary"
	"errors"
	"math"
	"unicode/utf8"

	"github.com/drowse-engine/drowse/geom"
)

// Message is a pointer to a Hello, Move, View, Emote, Post, Query, Ack, Say, Join or Loaded, which go to the server, or to a Welcome,
// Person, Gone, Moved, Hidden, Emoted, Bubble, Receipt, Line, Heard, Said, Correction, StaleMap or Refusal, which come from it.
type Message interface {
	kind() uint8
	// fields visits each field in wire order, to read or to write it.
	fields(c *codec)
}

// ErrVersion is Decode's error for a Hello of an unknown version.
var ErrVersion = errors.New("protocol: the page and the server are of different versions")

var (
	errKind  = errors.New("protocol: unknown kind of message")
	errShort = errors.New("protocol: the message is cut short")
	errRange = errors.New("protocol: a number is out of range")
	errText  = errors.New("protocol: text is not UTF-8")
)

// Append adds messages to a batch.
func Append(batch []byte, messages ...Message) []byte {
	c := codec{data: batch}
	for _, m := range messages {
		c.data = append(c.data, m.kind())
		m.fields(&c)
	}
	return c.data
}

// Decode returns the messages of a batch, or an error if any is malformed. They keep no reference to batch.
func Decode(batch []byte) ([]Message, error) {
	var messages []Message
	c := codec{data: batch, reading: true}
	for len(c.data) > 0 {
		m := blank(c.take(1)[0])
		if m == nil {
			return nil, errKind
		}
		m.fields(&c)
		if c.err != nil {
			return nil, c.err
		}
		messages = append(messages, m)
	}
	return messages, nil
}

// maxCoordinate keeps sums and zone numbers far from overflow.
const maxCoordinate = 1 << 24

// codec reads or writes fields, so that one description of a message serves both ways.
// Numbers are little-endian, and text has a varint length.
type codec struct {
	data    []byte
	reading bool
	err     error
}

func (c *codec) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// take consumes n bytes. Past the end it fails and returns zeros.
func (c *codec) take(n int) []byte {
	if len(c.data) < n {
		c.fail(errShort)
		return make([]byte, n)
	}
	taken := c.data[:n]
	c.data = c.data[n:]
	return taken
}

func (c *codec) u8(v *uint8) {
	if c.reading {
		*v = c.take(1)[0]
	} else {
		c.data = append(c.data, *v)
	}
}

func (c *codec) below(v *uint8, limit uint8) {
	c.u8(v)
	if *v >= limit {
		c.fail(errRange)
	}
}

func (c *codec) flag(v *bool) {
	var b uint8
	if *v {
		b = 1
	}
	c.below(&b, 2)
	if c.reading {
		*v = b == 1
	}
}

func (c *codec) u32(v *uint32) {
	if c.reading {
		*v = binary.LittleEndian.Uint32(c.take(4))
	} else {
		c.data = binary.LittleEndian.AppendUint32(c.data, *v)
	}
}

func (c *codec) serial(v *uint32) {
	c.u32(v)
	if *v == 0 {
		c.fail(errRange)
	}
}

func (c *codec) id(v *ID) {
	if c.reading {
		*v = ID(binary.LittleEndian.Uint64(c.take(8)))
	} else {
		c.data = binary.LittleEndian.AppendUint64(c.data, uint64(*v))
	}
}

func (c *codec) ids(list *[]ID, most uint8) {
	count := uint8(len(*list))
	c.below(&count, most+1)
	if c.reading && c.err == nil && count > 0 {
		*list = make([]ID, count)
	}
	for i := range *list {
		c.id(&(*list)[i])
	}
}

func (c *codec) coordinate(v *float32) {
	bits := math.Float32bits(*v)
	c.u32(&bits)
	if !c.reading {
		return
	}
	*v = math.Float32frombits(bits)
	if inRange := -maxCoordinate <= *v && *v <= maxCoordinate; !inRange { // false for NaN too
		c.fail(errRange)
	}
}

func (c *codec) vec(v *geom.Vec) {
	c.coordinate(&v.X)
	c.coordinate(&v.Y)
}

func (c *codec) rect(r *geom.Rect) {
	c.vec(&r.Min)
	c.vec(&r.Max)
}

func (c *codec) text(v *string) {
	if !c.reading {
		c.data = append(binary.AppendUvarint(c.data, uint64(len(*v))), *v...)
		return
	}
	length, n := binary.Uvarint(c.data)
	if n <= 0 || length > uint64(len(c.data)-n) {
		c.fail(errShort)
		return
	}
	c.take(n)
	*v = string(c.take(int(length)))
	if !utf8.ValidString(*v) {
		c.fail(errText)
	}
}
