//go:build !js

package wasm

import "encoding/binary"

// Table is a table of program counters: pairs of a change of the value and a count of counters.
type Table struct {
	Bytes   []byte // all of it, with the zero at its end
	Changes [][]byte
	Counts  [][]byte
}

// ReadTable reads the table at the start of data. It reports false if that has no end.
func ReadTable(data []byte) (t Table, ok bool) {
	r := &Reader{Rest: data}
	for len(r.Rest) > 0 && (r.Rest[0] != 0 || len(t.Changes) == 0) {
		t.Changes = append(t.Changes, r.RawNumber())
		t.Counts = append(t.Counts, r.RawNumber())
	}
	r.Take(1)
	t.Bytes = data[:len(data)-len(r.Rest)]
	return t, !r.Truncated
}

// values returns the table's value for each counter of its function. The first change is from -1.
func (t Table) values() (values []int) {
	const maxCounters = 1 << 16
	value := -1
	for i, change := range t.Changes {
		by, _ := binary.Varint(change)
		value += int(by)
		for count := (&Reader{Rest: t.Counts[i]}).Number(); count > 0 && len(values) < maxCounters; count-- {
			values = append(values, value)
		}
	}
	return values
}

// encodeTable is the reverse of values.
func encodeTable(values []int) (table []byte) {
	for before := -1; len(values) > 0; {
		count := 1
		for count < len(values) && values[count] == values[0] {
			count++
		}
		table = AppendNumber(binary.AppendVarint(table, int64(values[0]-before)), count)
		before, values = values[0], values[count:]
	}
	return append(table, 0)
}
