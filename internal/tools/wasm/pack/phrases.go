//go:build !js

package pack

import (
	"cmp"
	"encoding/binary"
	"maps"
	"slices"
)

// The limits of merging. More templates than these save nothing under brotli.
const (
	maxMerges   = 220
	minPairs    = 32  // rarer pairs are not worth a template
	maxTemplate = 512 // steps
)

// phrases is a text whose words are short lists of steps, such as those of one instruction.
type phrases struct {
	current []step
	key     []byte // of current
	ids     map[string]int32
	known   [][]step
	text    []int32
}

func (p *phrases) add(s step) {
	p.current, p.key = append(p.current, s), binary.LittleEndian.AppendUint32(p.key, uint32(s))
}

func (p *phrases) endPhrase() {
	if len(p.current) == 0 {
		return
	}
	id, ok := p.ids[string(p.key)]
	if !ok {
		if p.ids == nil {
			p.ids = map[string]int32{}
		}
		id = int32(len(p.known))
		p.ids[string(p.key)], p.known = id, append(p.known, slices.Clone(p.current))
	}
	p.text, p.current, p.key = append(p.text, id), p.current[:0], p.key[:0]
}

// templates merges the phrases that most often follow each other, as byte pair encoding does.
// It returns the results with the most used one first, and the text as their numbers.
func (p *phrases) templates() (templates [][]step, tokens []int32) {
	p.endPhrase()
	for limit := len(p.known) + maxMerges; len(p.known) < limit; {
		if !p.merge(limit - len(p.known)) {
			break
		}
	}
	uses := map[int32]int{}
	for _, id := range p.text {
		uses[id]++
	}
	ranks := make([]int32, len(p.known))
	for rank, id := range slices.SortedFunc(maps.Keys(uses), func(a, b int32) int { return cmp.Or(uses[b]-uses[a], int(a-b)) }) {
		ranks[id], templates = int32(rank), append(templates, p.known[id])
	}
	for _, id := range p.text {
		tokens = append(tokens, ranks[id])
	}
	return templates, tokens
}

type pair struct{ first, second int32 }

// merge replaces up to limit of the commonest pairs, and reports whether there was one. To need few
// passes over the text, it takes all that are nearly as common as the first and share no phrase.
func (p *phrases) merge(limit int) bool {
	counts := map[pair]int{}
	for i := 1; i < len(p.text); i++ {
		counts[pair{p.text[i-1], p.text[i]}]++
	}
	maps.DeleteFunc(counts, func(at pair, count int) bool {
		return count < minPairs || len(p.known[at.first])+len(p.known[at.second]) > maxTemplate
	})
	pairs := slices.SortedFunc(maps.Keys(counts), func(a, b pair) int {
		return cmp.Or(counts[b]-counts[a], int(a.first-b.first), int(a.second-b.second))
	})
	type rule struct{ second, merged int32 }
	rules, taken := make([]rule, len(p.known)), make([]bool, len(p.known))
	for _, at := range pairs {
		if limit == 0 || counts[at] < counts[pairs[0]]/2 {
			break
		}
		if !taken[at.first] && !taken[at.second] {
			taken[at.first], taken[at.second] = true, true
			rules[at.first] = rule{at.second, int32(len(p.known))}
			p.known = append(p.known, slices.Concat(p.known[at.first], p.known[at.second]))
			limit--
		}
	}
	merged := p.text[:0]
	for i := 0; i < len(p.text); i++ {
		id := p.text[i]
		if r := rules[id]; r.merged != 0 && i+1 < len(p.text) && p.text[i+1] == r.second {
			id = r.merged
			i++
		}
		merged = append(merged, id)
	}
	p.text = merged
	return len(pairs) > 0
}
