package shared

import "syscall/js"

// Param returns a query parameter of the page, or def.
func Param(name, def string) string {
	q := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
	if v := q.Call("get", name); v.Truthy() {
		return v.String()
	}
	return def
}

// File returns an asset that the loader fetched (net/http would add megabytes to the binary).
func File(name string) []byte {
	v := js.Global().Get("files").Get(name)
	b := make([]byte, v.Length())
	js.CopyBytesToGo(b, v)
	return b
}

// CountFrame does nothing, since the meter counts a page's frames.
func CountFrame() {}
