//go:build !js || drowse_serve

package tilemap

import (
	"bytes"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/tiled"
)

// swapping says whether maps follow their files. Outside a browser only a test saves one.
var swapping = runtime.GOOS == "js"

// follower keeps a map in step with its files under drowse serve. It applies the difference
// between two saves, so what the game has done to the map stays.
type follower struct {
	*Map
	last      recording
	running   []*tiled.Layer // as they were read, before Prepare could rearrange them
	cellsRead []atomic.Bool  // by the game, for each of running
	saves     int
}

type followers struct{ all []*follower }

func followersOf(app *drowse.App) *followers {
	return ext.PerApp(app, func() *followers {
		list := new(followers)
		ext.OnAssetChanged(app, list.swap)
		return list
	})
}

// read reads the map's files, and follows them from then on.
func (m *Map) read() (*tiled.Map, error) {
	if !swapping {
		return tiled.Load(m.files, m.name, m.options.File)
	}
	f := &follower{Map: m, last: newRecording(m.files)}
	data, err := tiled.Load(f.last, m.name, m.options.File)
	if err == nil {
		f.running = slices.Collect(data.AllLayers())
		f.trackReads()
		list := followersOf(f.scene.App())
		list.all = append(slices.DeleteFunc(list.all, (*follower).gone), f)
	}
	return data, err
}

func (list *followers) swap(path string) (taken bool) {
	for _, f := range list.all {
		name, below := strings.CutPrefix(path, strings.TrimPrefix(f.files.root, "/"))
		if _, read := f.last.read[name]; below && read && !f.gone() {
			f.swap(path)
			taken = true
		}
	}
	return taken
}

func (f *follower) gone() bool { return f.removed || ext.StateOf(f.scene).Closed }

// swap shows the files as they are now, or has the page reloaded. That also shows an error in them.
func (f *follower) swap(path string) {
	f.saves++
	save, last, next := f.saves, f.last, newRecording(f.files)
	var e edit
	f.scene.Async(func() (err error) {
		if e.before, err = tiled.Load(last, f.name, f.options.File); err != nil {
			return err
		}
		e.after, err = tiled.Load(next, f.name, f.options.File)
		return err
	}, func(err error) {
		switch {
		case save != f.saves || f.gone(): // a later save covers this one
		case err != nil || !f.canApply(e):
			ext.Reload(f.scene.App(), path)
		default:
			f.apply(e)
			f.last = next
		}
	})
}

// recording is a file system that answers as it did the first time.
type recording struct {
	fs.FS
	read map[string]answer
}

type answer struct {
	data []byte
	err  error
}

func newRecording(files fs.FS) recording { return recording{files, map[string]answer{}} }

func (r recording) ReadFile(name string) ([]byte, error) {
	a, known := r.read[name]
	if !known {
		a.data, a.err = fs.ReadFile(r.FS, name)
		r.read[name] = a
	}
	return bytes.Clone(a.data), a.err
}
