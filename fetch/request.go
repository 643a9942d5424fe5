package fetch

import (
	"strings"
	"time"
)

const (
	defaultTimeout = 30 * time.Second
	defaultMaxSize = 16 << 20
	// largestMaxSize leaves room in the 4 GiB that a wasm can address.
	largestMaxSize = 1 << 30
)

// Request says what to send. Only the URL is needed.
type Request struct {
	// Method is GET by default, and is sent in upper case.
	Method string
	// URL has the scheme http or https, or is relative to the page. Escape any text that you put in it.
	URL string
	// Header's values must be ASCII. It cannot have a header that the browser controls, such as Cookie.
	Header Header
	// Body is copied, so it may be reused at once.
	Body []byte
	// Timeout is the real time in which the whole response must arrive. The default is 30 s.
	Timeout time.Duration
	// MaxSize is the most bytes that the response's body may have once it is decompressed. The default
	// is 16 MiB, and the most is 1 GiB.
	MaxSize int
	// Credentials also sends and accepts cookies if the URL has another origin than the page.
	Credentials bool
}

// Header holds HTTP headers by name. The values of a repeated header are joined by commas.
type Header map[string]string

// Get returns a header's value, or "". The name's case does not matter.
func (h Header) Get(name string) string {
	name = lower(name)
	for key, value := range h {
		if lower(key) == name {
			return value
		}
	}
	return ""
}

func (r Request) withDefaults() Request {
	if r.Method == "" {
		r.Method = "GET"
	}
	r.Method = shiftCase(r.Method, 'a', 'A') // a browser would send "patch" as it is
	if r.Timeout <= 0 {
		r.Timeout = defaultTimeout
	}
	if r.MaxSize <= 0 {
		r.MaxSize = defaultMaxSize
	}
	r.MaxSize = min(r.MaxSize, largestMaxSize)
	return r
}

// problem says what a browser would refuse or silently drop, so that a test finds it too.
func (r Request) problem() string {
	switch {
	case r.URL == "":
		return "the URL is empty"
	case !isToken(r.Method) || r.Method == "CONNECT" || r.Method == "TRACE" || r.Method == "TRACK":
		return "browsers do not send this method"
	case len(r.Body) > 0 && (r.Method == "GET" || r.Method == "HEAD"):
		return "this method cannot have a body"
	}
	for name, value := range r.Header {
		switch {
		case !isToken(name):
			return `"` + name + `" is not a header's name`
		case isForbidden(lower(name)):
			return "only the browser may set the header " + name
		case !isHeaderValue(value):
			return "the header " + name + " has a line break, or another character that is not printable ASCII"
		}
	}
	return ""
}

// forbidden is the Fetch Standard's forbidden request headers, and User-Agent, which Chromium drops.
const forbidden = " accept-charset accept-encoding access-control-request-headers access-control-request-method connection" +
	" content-length cookie cookie2 date dnt expect host keep-alive origin referer set-cookie te trailer transfer-encoding" +
	" upgrade user-agent via "

func isForbidden(name string) bool {
	return strings.HasPrefix(name, "proxy-") || strings.HasPrefix(name, "sec-") || strings.Contains(forbidden, " "+name+" ")
}

func isToken(s string) bool {
	for _, c := range []byte(s) {
		if c <= ' ' || c > '~' || strings.IndexByte(`"(),/:;<=>?@[\]{}`, c) >= 0 {
			return false
		}
	}
	return s != ""
}

func isHeaderValue(s string) bool {
	for _, c := range []byte(s) {
		if c < ' ' && c != '\t' || c > '~' {
			return false
		}
	}
	return true
}

func lower(s string) string { return shiftCase(s, 'A', 'a') }

// shiftCase changes ASCII letters only. Those of package strings would link Unicode's tables.
func shiftCase(s string, from, to byte) string {
	shifted := []byte(s)
	for i, c := range shifted {
		if c >= from && c < from+26 {
			shifted[i] = c - from + to
		}
	}
	return string(shifted)
}
