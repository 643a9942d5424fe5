package loop

// timerHeap is a binary heap with the earliest timer first. Each timer knows its index, so
// stopping one needs no search.
type timerHeap struct {
	items  []*Timer
	pushed uint64
}

func (t *Timer) before(other *Timer) bool {
	return t.at < other.at || t.at == other.at && t.order < other.order
}

func (h *timerHeap) first() *Timer {
	if len(h.items) == 0 {
		return nil
	}
	return h.items[0]
}

func (h *timerHeap) push(t *Timer) {
	h.pushed++
	t.order = h.pushed
	h.items = append(h.items, t)
	h.sift(t, len(h.items)-1)
}

func (h *timerHeap) remove(t *Timer) {
	end := len(h.items) - 1
	last := h.items[end]
	h.items[end] = nil
	h.items = h.items[:end]
	if last != t {
		h.sift(last, t.index)
	}
	t.index = -1
}

// sift puts t in the hole at an index, after moving the hole up or down to where t belongs.
func (h *timerHeap) sift(t *Timer, hole int) {
	for hole > 0 && t.before(h.items[(hole-1)/2]) {
		parent := (hole - 1) / 2
		h.put(h.items[parent], hole)
		hole = parent
	}
	for child := 2*hole + 1; child < len(h.items); child = 2*hole + 1 {
		if child+1 < len(h.items) && h.items[child+1].before(h.items[child]) {
			child++
		}
		if !h.items[child].before(t) {
			break
		}
		h.put(h.items[child], hole)
		hole = child
	}
	h.put(t, hole)
}

func (h *timerHeap) put(t *Timer, index int) { h.items[index], t.index = t, index }
