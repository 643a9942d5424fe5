package tiled

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// A loader is the state of one Load. It keeps its first error, so that the readers
// of fields need not return one. Expensive loops stop once there is an error.
type loader struct {
	fsys    fs.FS
	strict  bool
	limits  Limits
	formats Format
	onRead  func(name string, data []byte)

	err      error
	warnings []*Error
	warned   map[string]bool

	open      []string // files being read, the innermost last
	files     map[string]loaded
	templates map[string]*Object
	classes   map[string]*class

	m       *Map
	cells   int // allocated so far
	codec   codec
	toCheck []layerSource
}

type loaded struct {
	listings int // how often the map lists it as a tileset
	root     *tree.Node
	err      error
}

// A file is the loader with the name of the file that it is reading.
type file struct {
	*loader
	name string
}

func newLoader(fsys fs.FS, o Options) *loader {
	l := &loader{
		fsys: fsys, strict: o.Strict, limits: o.Limits.withDefaults(), onRead: o.OnRead,
		warned: map[string]bool{}, files: map[string]loaded{},
		templates: map[string]*Object{}, classes: map[string]*class{},
	}
	for _, f := range o.Formats {
		if f.XML != nil {
			l.formats.XML = f.XML
		}
		if f.Zstd != nil {
			l.formats.Zstd = f.Zstd
		}
		if f.Pattern != nil {
			l.formats.Pattern = f.Pattern
		}
	}
	if o.Project != "" {
		if f, root := l.start(o.Project); root != nil {
			f.project(root)
		}
	}
	return l
}

// start reads a file that the caller named. The root is nil after an error.
func (l *loader) start(name string) (file, *tree.Node) {
	f := file{l, name}
	clean, problem := resolve(".", name)
	if problem != "" {
		f.fail(nil, "the name "+problem)
		return f, nil
	}
	f.name = clean
	root, err := f.read()
	if err != nil {
		l.stop(&Error{File: clean, Cause: reason(err), err: err})
	}
	if l.err != nil {
		return f, nil
	}
	l.open = []string{clean}
	return f, root
}

func (l *loader) stop(err error) {
	if l.err == nil {
		l.err = err
	}
}

func (f file) errorAt(n *tree.Node, cause string) *Error {
	e := &Error{File: f.name, Cause: cause}
	if n != nil {
		e.Line = n.Line
	}
	return e
}

func (f file) fail(n *tree.Node, cause string) { f.stop(f.errorAt(n, cause)) }

func (f file) warn(n *tree.Node, cause string) { f.report(f.errorAt(n, cause)) }

// report records a warning, once for each file and cause.
func (l *loader) report(e *Error) {
	if l.strict {
		l.stop(e)
	} else if key := e.File + "\n" + e.Cause; !l.warned[key] {
		l.warned[key] = true
		l.warnings = append(l.warnings, e)
	}
}

// read returns the parsed file, fetching it once. The error is the file
// system's; a broken file stops the load and has no root.
func (f file) read() (*tree.Node, error) {
	got, ok := f.files[f.name]
	if !ok {
		var data []byte
		data, got.err = fs.ReadFile(f.fsys, f.name)
		if got.err == nil {
			if f.onRead != nil {
				f.onRead(f.name, data)
			}
			got.root = f.parse(data)
		}
		f.files[f.name] = got
	}
	return got.root, got.err
}

// parse detects the format by content, since maps are saved under many extensions.
func (f file) parse(data []byte) *tree.Node {
	data = bytes.TrimPrefix(data, []byte("\xef\xbb\xbf"))
	parse := tree.ParseJSON
	switch text := bytes.TrimSpace(data); {
	case len(text) == 0:
		f.fail(&tree.Node{Line: 1}, "the file is empty")
		return nil
	case text[0] >= 0xfe:
		f.fail(&tree.Node{Line: 1}, "the file is not UTF-8; save it as UTF-8")
		return nil
	case text[0] == '<':
		parse = f.formats.XML
		if parse == nil {
			f.fail(nil, "the file is XML: "+howToAdd("tmx"))
			return nil
		}
	}
	root, err := parse(data, f.limits.Depth)
	if err != nil {
		fault := f.errorAt(nil, err.Error())
		if syntax, ok := errors.AsType[*tree.Error](err); ok {
			fault.Line = syntax.Line
		}
		f.stop(fault)
	}
	return root
}

func howToAdd(pkg string) string {
	return "import github.com/drowse-engine/drowse/tiled/" + pkg + " and add " + pkg + ".Format() to Options.Formats"
}

// follow reads the file that a reference names and hands it to use. A file
// that cannot be read is a warning, as Tiled opens the map without it.
func (f file) follow(ref *tree.Node, what string, use func(file, *tree.Node)) {
	name, problem := resolve(path.Dir(f.name), ref.String())
	switch {
	case f.err != nil:
		return
	case problem != "":
		f.warn(ref, what+" "+quote(ref.String())+" "+problem)
		return
	case slices.Contains(f.open, name):
		f.fail(ref, "reference cycle: "+strings.Join(f.open, " -> ")+" -> "+name)
		return
	case f.tooDeep(ref, len(f.open), "references"):
		return
	}
	other := file{f.loader, name}
	root, err := other.read()
	if err != nil {
		f.report(&Error{File: f.name, Line: ref.Line, Cause: what + " " + quote(name) + ": " + reason(err), err: err})
	} else if root != nil {
		f.open = append(f.open, name)
		use(other, root)
		f.open = f.open[:len(f.open)-1]
	}
}

func (f file) tooDeep(n *tree.Node, depth int, what string) bool {
	if depth > f.limits.Depth {
		f.fail(n, what+" are nested past the limit of "+strconv.Itoa(f.limits.Depth)+" levels (Limits.Depth)")
	}
	return f.err != nil
}

// resolve returns the name in the file system of a reference made from dir,
// or else the reference and what is wrong with it.
func resolve(dir, ref string) (name, problem string) {
	const advice = "; use a relative path within the game's files"
	name = strings.ReplaceAll(ref, `\`, "/")
	scheme, _, rooted := strings.Cut(name, ":/")
	rooted = rooted && !strings.Contains(scheme, "/")
	switch {
	case rooted && len(scheme) > 1, strings.HasPrefix(name, "data:"):
		return ref, "is a URL" + advice
	case rooted, strings.HasPrefix(name, "/"):
		return ref, "is an absolute path" + advice
	}
	name = path.Join(dir, name)
	if name == ".." || strings.HasPrefix(name, "../") {
		return ref, "leads outside the file system; open one that starts in a folder further up"
	}
	return name, ""
}

// reason drops the operation and the path, which the message already has.
func reason(err error) string {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return err.Error()
}

// quote quotes text and truncates it, since it may be a whole layer's data.
func quote(text string) string {
	const most = 200
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "..."
	}
	return strconv.Quote(text)
}
