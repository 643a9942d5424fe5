package flex

// widest is a tournament of spans. After one has changed, it finds the longest without reading all the others.
type widest []Span

func (w *widest) reset(items []*Item) {
	n := len(items)
	*w = append((*w)[:0], make([]Span, 2*n)...)
	tree := *w
	for i, it := range items {
		tree[n+i] = it.widths
	}
	for i := n - 1; i > 0; i-- {
		tree[i] = tree[2*i].union(tree[2*i+1])
	}
}

func (w widest) set(index int, s Span) {
	i := len(w)/2 + index
	for w[i] = s; i > 1; i /= 2 {
		w[i/2] = w[i].union(w[i^1])
	}
}

func (w widest) span() Span {
	if len(w) == 0 {
		return Span{}
	}
	return w[1]
}
