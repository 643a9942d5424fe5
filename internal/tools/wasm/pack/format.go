// Package pack rearranges a wasm file so that it compresses far better. The page restores it, byte for byte.
//
// Go's wasm mixes repetitive instructions with numbers that a compressor cannot predict. Packing moves
// each kind of number into a stream of its own, leaves out those that follow from others, and names
// what remains by templates. It compresses nothing itself: the host's brotli or gzip does that, natively.
//
// The packer uses a step only after checking that it gives the right bytes. So a file from an unknown
// version of Go may pack less well, but never wrongly.
package pack

// Kind says what a step writes. Unless stated, a step's argument is the stream that it reads from.
// The engine's unpack1.js runs the steps. A game may link an older engine, so a change of
// their meaning needs a script with a new name, and a packer for each.
type Kind int

// The kinds of steps.
const (
	Literal Kind = iota // the bytes of the argument, from the lowest, without the 1 above them
	Number              // a copy of one LEB128 number
	Bytes               // a copy of as many bytes as stream Lengths says
	Zeros               // as many zeros as its stream says

	NumberDelta // the stream's last value plus a signed change, in LEB128
	Word        // a number, in 4 bytes
	WordDelta   // the stream's last value plus a signed change, in 4 bytes

	Origin    // nothing: later marks count from here
	Text      // a copy of bytes up to and with a zero, whose start is marked
	Table     // a table of program counters, whose start is marked; the counts are in the next stream
	Mark      // the offset of the mark with this number, in 4 bytes
	MarkDelta // the same, for the stream's last number plus a signed change
	MarkNote  // the word that this step first wrote after the same mark; only that one is in the stream

	BeginBody // nothing: a function starts
	EndBody   // the function's size, before the function
	Blocks    // a number of instructions that open a block
	Dispatch  // the lowest program counter of a br_table and that table, from the labels and lengths of its runs
	Return    // the return address at which the next run of the function's tables starts
	ReturnAt  // a return address, by its distance from the last one
)

// The streams that have fixed numbers.
const (
	Templates = iota // for each part of the file: its templates, and the count of its tokens
	Tokens           // a token is the number of a template: one byte, or Escape and the rest as a number
	Lengths
)

const (
	// KindBits is how many low bits of a step are its kind. The others are its argument.
	KindBits = 5
	// Escape is the first token that takes more than a byte.
	Escape = 255
	// FirstFunction is wasm.FirstFunction, for the generator of the script's constants.
	FirstFunction = 0x1000
	// SectionName names the only section of a packed file.
	SectionName = "drowse.packed"
)
