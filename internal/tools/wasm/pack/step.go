//go:build !js

package pack

// step is a kind and an argument. A template is a list of steps.
type step uint32

func (k Kind) with(argument int) step { return step(argument<<KindBits | int(k)) }

func (s step) kind() Kind    { return Kind(s & (1<<KindBits - 1)) }
func (s step) argument() int { return int(s >> KindBits) }

// maxLiteral is the most bytes that fit into a step.
const maxLiteral = 3

// joinLiterals makes one step of neighboring bytes, which the page then writes at once.
func joinLiterals(steps []step) (joined []step) {
	length := 0
	for _, s := range steps {
		switch {
		case s.kind() != Literal:
			joined, length = append(joined, s), 0
		case length == 0 || length == maxLiteral:
			joined, length = append(joined, s), 1
		default:
			last := &joined[len(joined)-1]
			*last = Literal.with(last.argument()&^(1<<(8*length)) | s.argument()<<(8*length))
			length++
		}
	}
	return joined
}
