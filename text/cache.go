package text

// cache evicts entries that have not been used recently. It holds at most twice its budget,
// beside the values that are in use.
type cache[K comparable, V any] struct {
	budget, weight int
	recent, old    map[K]cacheEntry[V]
	inUse          func(V) bool // may be nil
}

type cacheEntry[V any] struct {
	value  V
	weight int
}

// get looks up a value. The key may share memory with a long text, so only a clone of it is stored.
func (c *cache[K, V]) get(key K, clone func(K) K) (V, bool) {
	entry, ok := c.recent[key]
	if !ok {
		entry, ok = c.old[key]
		if ok {
			c.put(clone(key), entry.value, entry.weight)
		}
	}
	return entry.value, ok
}

func (c *cache[K, V]) put(key K, value V, weight int) {
	if c.recent == nil || c.weight+weight > c.budget {
		for key, entry := range c.old {
			if c.inUse != nil && c.inUse(entry.value) {
				c.recent[key] = entry
			}
		}
		c.recent, c.old, c.weight = map[K]cacheEntry[V]{}, c.recent, 0
	}
	c.recent[key], c.weight = cacheEntry[V]{value, weight}, c.weight+weight
}

func (c *cache[K, V]) clear() { c.recent, c.old = nil, nil }

func identity[K any](key K) K { return key }
