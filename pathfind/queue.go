package pathfind

// queue is a binary heap of cells, with the lowest key on top. Package container/heap would allocate
// for each entry.
type queue []entry

type entry struct {
	key  uint64
	cell int32
}

func (q *queue) push(key uint64, cell int) {
	*q = append(*q, entry{})
	heap := *q
	at := len(heap) - 1
	for ; at > 0 && key < heap[(at-1)/2].key; at = (at - 1) / 2 {
		heap[at] = heap[(at-1)/2]
	}
	heap[at] = entry{key, int32(cell)}
}

func (q *queue) pop() (cell int) {
	heap := *q
	top, last, n := heap[0], heap[len(heap)-1], len(heap)-1
	at := 0
	for child := 1; child < n; at, child = child, 2*child+1 {
		if child+1 < n && heap[child+1].key < heap[child].key {
			child++
		}
		if last.key <= heap[child].key {
			break
		}
		heap[at] = heap[child]
	}
	heap[at] = last
	*q = heap[:n]
	return int(top.cell)
}
