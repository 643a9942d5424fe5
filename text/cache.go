package text

// cache forgets what has not been used for a while. It holds at most twice its budget.
type cache[K comparable, V any] struct {
	budget, spent int
	young, old    map[K]weighed[V]
}

type weighed[V any] struct {
	value  V
	weight int
}

// get finds a value. The key may share memory with a long text, and is not kept.
func (c *cache[K, V]) get(key K, own func(K) K) (V, bool) {
	entry, ok := c.young[key]
	if !ok {
		if entry, ok = c.old[key]; ok {
			c.put(own(key), entry.value, entry.weight)
		}
	}
	return entry.value, ok
}

func (c *cache[K, V]) put(key K, value V, weight int) {
	if c.young == nil || c.spent+weight > c.budget {
		c.young, c.old, c.spent = map[K]weighed[V]{}, c.young, 0
	}
	c.young[key], c.spent = weighed[V]{value, weight}, c.spent+weight
}

func (c *cache[K, V]) clear() { c.young, c.old = nil, nil }

func same[K any](key K) K { return key }
