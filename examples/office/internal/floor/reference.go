package floor

import (
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
)

// IsMapName reports whether a file's name has a map's extension.
func IsMapName(name string) bool {
	return slices.Contains([]string{".tmj", ".json", ".tmx"}, strings.ToLower(path.Ext(name)))
}

// reference is an address in a map's property. Those are often too loosely written for net/url.
type reference struct {
	text     string
	from     string // the map's path
	resolved bool   // it is a file property, which package tiled has made relative to the folder
}

// web returns the reference as an http(s) URL, if it is one.
func (r reference) web() (url string, ok bool) {
	if strings.HasPrefix(r.text, "//") {
		return "https:" + r.text, true
	}
	scheme, _, found := strings.Cut(r.text, "://")
	return r.text, found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

// local returns the file in the maps folder that the reference names, if it does, and its query and fragment.
func (r reference) local() (file, tail string, ok bool) {
	file = r.text
	if i := strings.IndexAny(file, "?#"); i >= 0 {
		file, tail = file[:i], file[i:]
	}
	file = strings.ReplaceAll(file, `\`, "/")
	if first, _, _ := strings.Cut(file, "/"); r.text == "" || strings.Contains(first, ":") || strings.HasPrefix(file, "//") {
		return "", "", false
	}
	switch {
	case file == "":
		file = r.from
	case r.resolved:
	case file[0] == '/':
		file = path.Clean(unescape(file))[1:]
	default:
		file = path.Join(path.Dir(r.from), unescape(file))
	}
	return file, tail, fs.ValidPath(file)
}

func (r reference) exit() Exit {
	file, tail, ok := r.local()
	// These begin the addresses of rooms on a WorkAdventure server.
	hosted := strings.HasPrefix(r.text, "/_/") || strings.HasPrefix(r.text, "/@/") || strings.HasPrefix(r.text, "/~/")
	if !ok || hosted {
		return Exit{Outside: r.text}
	}
	if path.Ext(file) == "" { // such a server also names a room by its map without the extension
		file += path.Ext(r.from)
	}
	_, fragment, _ := strings.Cut(tail, "#")
	exit := Exit{Map: file}
	exit.Entry, exit.MoveTo = ParseFragment(fragment)
	return exit
}

// ParseFragment reads the part of an address after #, such as "stairs&moveTo=kitchen". As in WorkAdventure,
// the entry is the first part that has no value, and unknown parts are ignored.
func ParseFragment(fragment string) (entry, moveTo string) {
	for part := range strings.SplitSeq(fragment, "&") {
		switch name, value, hasValue := strings.Cut(part, "="); {
		case !hasValue && entry == "":
			entry = unescape(name)
		case name == "moveTo":
			moveTo = unescape(value)
		}
	}
	return entry, moveTo
}

func (r reference) website() string {
	if url, ok := r.web(); ok {
		return url
	}
	file, tail, ok := r.local()
	if !ok {
		return ""
	}
	return "./" + strings.NewReplacer("%", "%25", "?", "%3F", "#", "%23", " ", "%20").Replace(file) + tail
}

func (r reference) sound() string {
	if url, ok := r.web(); ok {
		return url
	}
	if file, _, ok := r.local(); ok {
		return file
	}
	return ""
}

// unescape decodes %XX and, like a browser, leaves any other percent sign alone.
func unescape(text string) string {
	var plain []byte
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+2 < len(text) {
			if n, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(n), i+2
			}
		}
		plain = append(plain, c)
	}
	return string(plain)
}
