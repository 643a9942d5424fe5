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

// swapping is whether maps are hot-swapped when their files are saved. Outside a browser only tests enable it.
var swapping = runtime.GOOS == "js"

// swapper updates a map when its files change under drowse serve. It applies only the difference
// between two saves, so the game's own changes to the map are kept.
type swapper struct {
	*Map
	last      recording
	running   []*tiled.Layer // as they were read, before Prepare could rearrange them
	cellsRead []atomic.Bool  // for each layer in running, whether the game has read its cells
	saves     int
}

type swappers struct{ all []*swapper }

func swappersOf(app *drowse.App) *swappers {
	return ext.PerApp(app, func() *swappers {
		list := new(swappers)
		ext.OnAssetChanged(app, list.swap)
		return list
	})
}

// read reads the map's files, and watches them for changes from then on.
func (m *Map) read() (*tiled.Map, error) {
	if !swapping {
		return tiled.Load(m.files, m.name, m.options.File)
	}
	sw := &swapper{Map: m, last: newRecording(m.files)}
	data, err := tiled.Load(sw.last, m.name, m.options.File)
	if err == nil {
		sw.running = slices.Collect(data.AllLayers())
		sw.trackReads()
		list := swappersOf(sw.scene.App())
		list.all = append(slices.DeleteFunc(list.all, (*swapper).removedOrClosed), sw)
	}
	return data, err
}

func (list *swappers) swap(path string) (taken bool) {
	for _, sw := range list.all {
		name, below := strings.CutPrefix(path, strings.TrimPrefix(sw.files.root, "/"))
		if _, read := sw.last.read[name]; below && read && !sw.removedOrClosed() {
			sw.swap(path)
			taken = true
		}
	}
	return taken
}

func (sw *swapper) removedOrClosed() bool { return sw.removed || ext.StateOf(sw.scene).Closed }

// swap applies the saved files to the map, or reloads the page if it cannot. The reload also shows any
// error in the files.
func (sw *swapper) swap(path string) {
	sw.saves++
	save, last, next := sw.saves, sw.last, newRecording(sw.files)
	var e edit
	sw.scene.Async(func() (err error) {
		if e.before, err = tiled.Load(last, sw.name, sw.options.File); err != nil {
			return err
		}
		e.after, err = tiled.Load(next, sw.name, sw.options.File)
		return err
	}, func(err error) {
		switch {
		case save != sw.saves || sw.removedOrClosed(): // a later save replaces this one
		case err != nil || !sw.canApply(e):
			ext.Reload(sw.scene.App(), path)
		default:
			sw.apply(e)
			sw.last = next
		}
	})
}

// recording is a file system that repeats the result of the first read of each file.
type recording struct {
	fs.FS
	read map[string]readResult
}

type readResult struct {
	data []byte
	err  error
}

func newRecording(files fs.FS) recording { return recording{files, map[string]readResult{}} }

func (r recording) ReadFile(name string) ([]byte, error) {
	a, known := r.read[name]
	if !known {
		a.data, a.err = fs.ReadFile(r.FS, name)
		r.read[name] = a
	}
	return bytes.Clone(a.data), a.err
}
