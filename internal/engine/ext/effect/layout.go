package effect

import "unsafe"

// A layout is written as a type with a letter for each word. Fields stand in braces, and an array is its length and
// its element in brackets: "{f_[3{ff}]}". With it the parameters are copied without reflection.
const (
	kindFloat  = 'f'
	kindBool   = 'b'
	kindInt    = 'n'
	kindInt8   = 'o'
	kindUint8  = 'O'
	kindInt16  = 'h'
	kindUint16 = 'H'
	kindInt32  = 'i'
	kindUint32 = 'I'
	kindColor  = 'c' // drowse.Color
	kindImage  = 'm'
	kindPad    = '_' // a word that aligns the next, and is not in the Go value
)

// layout says where each word of the parameters lies in the Go value.
type layout struct {
	words       []word
	size, align uintptr
}

type word struct {
	kind   byte
	offset uintptr
}

func parseLayout(text string) layout {
	l, _ := parseType(text)
	return l
}

// parseType lays out the first type of text as the Go compiler does.
func parseType(text string) (l layout, rest string) {
	kind, rest := text[0], text[1:]
	l.align = 1
	switch kind {
	case '{':
		endsEmpty := false
		for rest[0] != '}' {
			var field layout
			isPad := rest[0] == kindPad
			field, rest = parseType(rest)
			l.add(field)
			endsEmpty = field.size == 0 && (endsEmpty || !isPad)
		}
		if endsEmpty && l.size > 0 { // so that the last field's address lies inside the struct
			l.size++
		}
		l.size = alignUp(l.size, l.align)
		return l, rest[1:]
	case '[':
		length := 0
		for ; '0' <= rest[0] && rest[0] <= '9'; rest = rest[1:] {
			length = length*10 + int(rest[0]-'0')
		}
		element, rest := parseType(rest)
		for range length {
			l.add(element)
		}
		return l, rest[1:]
	case kindPad:
	case kindBool, kindInt8, kindUint8:
		l.size = 1
	case kindInt16, kindUint16:
		l.size, l.align = 2, 2
	case kindInt:
		l.size, l.align = unsafe.Sizeof(0), unsafe.Alignof(0)
	case kindImage:
		l.size, l.align = unsafe.Sizeof(Image{}), unsafe.Alignof(Image{})
	default:
		l.size, l.align = 4, 4
	}
	l.words = []word{{kind: kind}}
	return l, rest
}

func (l *layout) add(part layout) {
	start := alignUp(l.size, part.align)
	for _, w := range part.words {
		if w.kind != kindPad { // its address would lie past the value's end
			w.offset += start
		}
		l.words = append(l.words, w)
	}
	l.size, l.align = start+part.size, max(l.align, part.align)
}

func alignUp(n, align uintptr) uintptr { return (n + align - 1) / align * align }
