package core

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// ErrLoadInTick is drowse.ErrLoadInTick.
var ErrLoadInTick = errors.New("drowse: loading inside a tick would freeze the page; load in the set-up, or through Async")

// MayBlock returns an error that names a file if its caller is inside a tick.
func (a *App) MayBlock(name string) error {
	if a.running.onThisGoroutine() {
		return &platform.NamedError{Name: name, Err: ErrLoadInTick}
	}
	return nil
}

// ReadFile fetches a file.
func (a *App) ReadFile(path string) ([]byte, error) {
	if err := a.MayBlock(path); err != nil {
		return nil, err
	}
	return a.Host.Loader.ReadFile(path)
}

// LoadImage fetches an image that the scene owns.
func (s *Scene) LoadImage(path string) (*scene.Image, error) {
	return s.loadOwned(path, func() (frame.Pixels, error) { return s.app.Host.Loader.ReadImage(path) })
}

// DecodeImage decodes an image that the scene owns.
func (s *Scene) DecodeImage(name string, data []byte) (*scene.Image, error) {
	return s.loadOwned(name, func() (frame.Pixels, error) { return s.app.Host.Loader.DecodeImage(name, data) })
}

func (s *Scene) loadOwned(name string, read func() (frame.Pixels, error)) (*scene.Image, error) {
	if err := s.app.MayBlock(name); err != nil {
		return nil, err
	}
	pixels, err := read()
	if err != nil {
		return nil, err
	}
	return s.NewImage(name, pixels), nil
}

// NewImage returns an image that is freed with the scene. Any goroutine may call it.
func (s *Scene) NewImage(name string, pixels frame.Pixels) *scene.Image {
	a := s.app
	img := scene.NewImage(name, pixels, !a.config.Nearest)
	a.mu.Lock()
	defer a.mu.Unlock()
	if s.closed {
		img.Bitmap().Free()
		return img
	}
	if a.prepareBitmap != nil {
		a.prepareBitmap(img.Bitmap())
	}
	if len(s.bitmaps) == cap(s.bitmaps) {
		s.bitmaps = slices.DeleteFunc(s.bitmaps, (*scene.Bitmap).Freed)
	}
	s.bitmaps = append(s.bitmaps, img.Bitmap())
	return img
}

// Together runs jobs at once, waits for all, and returns the error of the first job that failed.
func (a *App) Together(jobs []func() error) error {
	if err := a.MayBlock("Together"); err != nil {
		return err
	}
	errs := make([]error, len(jobs))
	var wg sync.WaitGroup
	for i, job := range jobs {
		wg.Go(func() { errs[i] = job() })
	}
	wg.Wait()
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

// Async runs work on another goroutine, and then done in a tick, unless the scene has closed.
func (s *Scene) Async(work func() error, done func(error)) {
	open := s.OnClose(func() {})
	s.app.Host.Scheduler.Go(func() {
		err := work()
		s.app.Post(func() {
			if open.Active() {
				open.Stop()
				done(err)
			}
		})
	})
}

// reload swaps the pixels of the images that came from a path. If that cannot show the
// change, it asks the host to reload.
func (a *App) reload(path string) {
	taken := false
	for _, take := range a.OnAssetChanged {
		taken = take(path) || taken
	}
	if taken {
		return
	}
	var stale []*scene.Bitmap
	a.mu.Lock()
	for _, s := range a.scenes {
		for _, b := range s.bitmaps {
			if !b.Freed() && strings.TrimPrefix(b.Name, "./") == path {
				stale = append(stale, b)
			}
		}
	}
	a.mu.Unlock()
	if len(stale) == 0 {
		a.Host.Window.Set(platform.SetReload, path)
	}
	for _, b := range stale {
		a.Host.Scheduler.Go(func() {
			pixels, err := a.Host.Loader.ReadImage(path)
			a.Post(func() {
				if err == nil && pixels.Size() == b.Size() {
					b.Replace(pixels)
				} else if !b.Freed() {
					a.Host.Window.Set(platform.SetReload, path)
				}
			})
		})
	}
}
