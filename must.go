package drowse

// must panics on a programming error at the call that makes it, instead of ticks later.
func must(ok bool, message string) {
	if !ok {
		panic("drowse: " + message)
	}
}

const nilCallback = "a callback is nil"
