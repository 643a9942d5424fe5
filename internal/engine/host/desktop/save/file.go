//go:build !js

package save

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	// maxAttempts bounds how often a write starts over because its folder or its temporary file has gone.
	maxAttempts = 8
	// patience is about how long to wait for a file that another program has open.
	patience = 500 * time.Millisecond
)

// replace gives a file new contents in one step. If durable is true, they reach the disk before they get its name.
func replace(path string, data []byte, durable bool) (err error) {
	for range maxAttempts {
		if err = replaceOnce(path, data, durable); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
	}
	return err
}

func replaceOnce(path string, data []byte, durable bool) error {
	temp, err := os.CreateTemp(filepath.Dir(path), "*"+tempSuffix)
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err == nil && durable {
		err = temp.Sync()
	}
	if err = cmp.Or(err, temp.Close()); err == nil {
		err = whenFree(func() error { return os.Rename(temp.Name(), path) })
	}
	if err != nil {
		os.Remove(temp.Name())
	}
	return err
}

// sweep removes the temporary files that killed processes have left. If it takes one that another copy of the game is
// writing, that copy starts over.
func sweep(folder string) {
	entries, _ := os.ReadDir(folder) // the write that follows reports any fault
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), tempSuffix) {
			os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

func readFile(path string) (data []byte, err error) {
	err = whenFree(func() error {
		data, err = os.ReadFile(path)
		return err
	})
	return data, err
}

// remove succeeds for a file that is not there.
func remove(path string) error {
	err := whenFree(func() error { return os.Remove(path) })
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// whenFree repeats an operation while another program, such as a virus scanner on Windows, has its file open.
func whenFree(operation func() error) error {
	const pause = 2 * time.Millisecond
	for start := time.Now(); ; time.Sleep(pause) {
		if err := operation(); !isBusy(err) || time.Since(start) > patience {
			return err
		}
	}
}
