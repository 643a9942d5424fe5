package fake

import (
	"runtime"
	"slices"
	"strings"
)

// goroutine is what a stack dump says about one. A job may load its files on goroutines of its own, and
// the dump is the only place where Go tells whose they are, and whether they are blocked.
type goroutine struct {
	parent  string
	blocked bool // it waits for another goroutine
}

var blockedStates = []string{"chan receive", "chan send", "select", "sync."}

// goroutineID returns the ID of the caller's goroutine.
func goroutineID() string {
	text := make([]byte, 64)
	return strings.Fields(string(text[:runtime.Stack(text, false)]))[1]
}

// goroutines returns all that exist, by their IDs.
func goroutines() map[string]goroutine {
	var dump string
	for size := 64 << 10; dump == ""; size *= 4 {
		text := make([]byte, size)
		if n := runtime.Stack(text, true); n < size {
			dump = string(text[:n])
		}
	}
	all := map[string]goroutine{}
	for stack := range strings.SplitSeq(dump, "\n\n") {
		// A stack begins "goroutine 7 [chan receive]:", and ends "created by main.f in goroutine 1" and a file.
		id, _, _ := strings.Cut(strings.TrimPrefix(stack, "goroutine "), " ")
		_, state, _ := strings.Cut(stack, " [")
		_, creator, _ := strings.Cut(stack, "\ncreated by ")
		creator, _, _ = strings.Cut(creator, "\n")
		_, parent, _ := strings.Cut(creator, " in goroutine ")
		all[id] = goroutine{parent, slices.ContainsFunc(blockedStates, func(s string) bool { return strings.HasPrefix(state, s) })}
	}
	return all
}
