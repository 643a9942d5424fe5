// Package headless is a host without a browser: files from an fs.FS, and the software
// renderer. drowsetest and the render command run games on it.
package headless

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"io/fs"
	"sync"
	"sync/atomic"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/backend/soft"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Host implements the parts of a platform.Host, except the page and the devices.
// Whoever owns it calls the app's Tick.
type Host struct {
	soft.Renderer
	Files fs.FS
	// MaxSide is the largest texture or canvas; zero means 8192.
	MaxSide int
	// MaxPixels is the largest image; zero means frame.MaxPixels.
	MaxPixels int
	// IgnoreOrientation leaves images as they are stored, as Tiled does. Browsers follow their EXIF data.
	IgnoreOrientation bool
	// SkipCanvas leaves out the drawing on the canvas, and sets Stale instead.
	SkipCanvas, Stale bool

	Settings map[platform.Setting]string
	Err      error

	woken atomic.Bool
	jobs  sync.WaitGroup
	kept  []frame.Command
}

// Parts returns the host for core.New. The caller may add a page and devices.
func (h *Host) Parts() platform.Host {
	return platform.Host{
		Renderer: h, Loader: h, Scheduler: h, Window: h,
		Capabilities: platform.Capabilities{MaxTexture: cmp.Or(h.MaxSide, 8192), SlidingCanvas: true},
	}
}

// Render implements frame.Renderer.
func (h *Host) Render(f *frame.Frame) bool {
	if !h.SkipCanvas {
		return h.Renderer.Render(f)
	}
	all := f.Commands
	h.kept = h.kept[:0]
	for _, c := range all {
		if c.ForCanvas == 0 {
			h.kept = append(h.kept, c)
		}
	}
	h.Stale = h.Stale || len(h.kept) < len(all)
	f.Commands = h.kept
	defer func() { f.Commands = all }()
	return h.Renderer.Render(f)
}

// Wake implements platform.Scheduler.
func (h *Host) Wake() { h.woken.Store(true) }

// Woken waits for what Go has started, and reports whether a tick was asked for since the last ClearWake.
func (h *Host) Woken() bool {
	h.jobs.Wait()
	return h.woken.Load()
}

// ClearWake forgets that a tick was asked for.
func (h *Host) ClearWake() { h.woken.Store(false) }

// Go implements platform.Scheduler.
func (h *Host) Go(fn func()) { h.jobs.Go(fn) }

// Fail implements platform.Scheduler.
func (h *Host) Fail(err error) { h.Err = err }

// Stopwatch implements platform.Scheduler.
func (h *Host) Stopwatch() time.Duration { return time.Duration(time.Now().UnixNano()) }

// Set implements platform.Window.
func (h *Host) Set(setting platform.Setting, value string) {
	if h.Settings == nil {
		h.Settings = map[platform.Setting]string{}
	}
	h.Settings[setting] = value
}

// EncodePNG implements platform.Loader.
func (h *Host) EncodePNG(img *image.RGBA) ([]byte, error) {
	var out bytes.Buffer
	err := png.Encode(&out, img)
	return out.Bytes(), err
}
