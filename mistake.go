package drowse

// must names a mistake in the program where it is made, not ticks later.
func must(ok bool, otherwise string) {
	if !ok {
		panic("drowse: " + otherwise)
	}
}

const nilCallback = "a callback is nil"
