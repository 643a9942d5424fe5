//go:build !js

// Package save keeps a desktop game's saves in the user's data folder, in a file for each key.
//
// A value is in its file when Set returns, so it outlives the process however that ends. Waiting for the disk as well
// would cost a tick many milliseconds. That is left to a backup, which is read if a power cut has damaged the file.
package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
)

func init() {
	desktop.Plug(func(h *desktop.Host) {
		mainPackage := ""
		if info, ok := debug.ReadBuildInfo(); ok {
			mainPackage = info.Path
		}
		data, err := dataFolder()
		s := newStorage(filepath.Join(data, gameFolder(mainPackage, h.Name)), h.Warn)
		s.noFolder = err
		h.Devices.Storage = s
		h.OnExit(s.backups.finish)
	})
}

// keyPrefix keeps the engine's keys apart from a site's own. A file needs none.
const keyPrefix = "drowse/"

var errDamaged = errors.New("the stored value is damaged")

// storage is a device.Storage. It caches nothing, since another copy of the game may write too.
type storage struct {
	folder string
	// noFolder is why the user has no data folder, or nil.
	noFolder error
	warn     func(error)
	backups  backups
	swept    sync.Once
}

func newStorage(folder string, warn func(error)) *storage {
	return &storage{folder: folder, warn: warn}
}

// path returns that of a key's files, without their suffix.
func (s *storage) path(key string) string { return filepath.Join(s.folder, stem(key)) }

func (s *storage) Get(key string) (value string, found bool, err error) {
	if s.noFolder != nil {
		return "", false, s.report(s.noFolder)
	}
	path := s.path(strings.TrimPrefix(key, keyPrefix))
	_, value, err = read(path)
	switch {
	case err == nil:
		return value, true, nil
	case errors.Is(err, fs.ErrNotExist):
		return "", false, nil
	case errors.Is(err, errDamaged):
		return "", false, fmt.Errorf("%w: %s", err, path+valueSuffix)
	}
	return "", false, s.report(err)
}

// read returns what a key's file holds, or else what its backup does if the file is damaged.
func read(path string) (key, value string, err error) {
	for _, suffix := range []string{valueSuffix, backupSuffix} {
		file, err := readFile(path + suffix)
		if err != nil && suffix == valueSuffix {
			return "", "", err
		}
		// A copy of a file under another name is not that key's.
		if key, value, ok := decode(file); ok && stem(key) == filepath.Base(path) {
			return key, value, nil
		}
	}
	return "", "", errDamaged
}

func (s *storage) Set(key, value string) error {
	if s.noFolder != nil {
		return s.report(s.noFolder)
	}
	s.swept.Do(func() { sweep(s.folder) })
	key = strings.TrimPrefix(key, keyPrefix)
	path, file := s.path(key), encode(key, value)
	if err := replace(path+valueSuffix, file, false); err != nil {
		return s.report(err)
	}
	s.backups.add(path, file)
	return nil
}

func (s *storage) Delete(key string) error {
	if s.noFolder != nil {
		return s.report(s.noFolder)
	}
	path := s.path(strings.TrimPrefix(key, keyPrefix))
	if err := remove(path + valueSuffix); err != nil {
		return s.report(err)
	}
	s.backups.drop(path)
	return nil
}

func (s *storage) Keys(prefix string) (keys []string, err error) {
	if s.noFolder != nil {
		return nil, s.report(s.noFolder)
	}
	entries, err := os.ReadDir(s.folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, s.report(err)
	}
	for _, entry := range entries {
		name, isValue := strings.CutSuffix(entry.Name(), valueSuffix)
		if !isValue || entry.IsDir() {
			continue
		}
		key, _, err := read(filepath.Join(s.folder, name))
		switch {
		case errors.Is(err, fs.ErrNotExist) || errors.Is(err, errDamaged):
		case err != nil:
			return nil, s.report(err)
		case strings.HasPrefix(keyPrefix+key, prefix):
			keys = append(keys, keyPrefix+key)
		}
	}
	return keys, nil
}

// report tells the player of a fault, and returns the error for the game.
func (s *storage) report(cause error) error {
	kind := device.ErrDenied
	if isFull(cause) {
		kind = device.ErrQuota
	}
	// Without the file's name the text stays the same, so the player sees it once.
	for errors.Unwrap(cause) != nil {
		cause = errors.Unwrap(cause)
	}
	where := "the folder " + s.folder
	if s.noFolder != nil {
		where = "the user's data folder"
	}
	s.warn(fmt.Errorf("the game goes on, but cannot keep its saves in %s: %w", where, cause))
	return fault{fmt.Errorf("cannot use %s: %w", where, cause), kind}
}

// fault is one of a Storage's errors, without its text, which speaks of a browser.
type fault struct {
	error
	kind error
}

func (f fault) Unwrap() []error { return []error{f.kind, f.error} }
