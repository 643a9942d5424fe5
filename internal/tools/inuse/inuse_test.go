//go:build !js

package inuse

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestOnlyAFileInUseIsTriedAgain(t *testing.T) {
	results := []error{&os.LinkError{Err: accessDenied}, &fs.PathError{Err: sharingViolation}, fs.ErrNotExist, nil}
	tries := 0
	err := retry(func() error {
		tries++
		return results[tries-1]
	}, time.Hour)
	if tries != 3 || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%d tries gave %v", tries, err)
	}
	err = retry(func() error { return accessDenied }, 0)
	if !errors.Is(err, accessDenied) || !strings.Contains(err.Error(), "another program") {
		t.Errorf("a file that stays in use gave %v", err)
	}
}

func TestAFileIsRemovedOnceItsReaderLetsGo(t *testing.T) {
	reader, err := os.Create(filepath.Join(t.TempDir(), "game.wasm"))
	if err != nil {
		t.Fatal(err)
	}
	err = Retry(func() error {
		defer reader.Close()
		return os.Remove(reader.Name())
	})
	if _, missing := os.Stat(reader.Name()); err != nil || missing == nil {
		t.Errorf("the file is still there: %v", err)
	}
}
