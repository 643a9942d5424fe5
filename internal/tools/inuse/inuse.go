//go:build !js

// Package inuse waits for files that another program has open. Windows does not let such a
// file be replaced or removed, and servers, indexers and virus scanners open files for a moment.
package inuse

import (
	"errors"
	"fmt"
	"runtime"
	"syscall"
	"time"
)

// Windows reports a file in use by either of these.
const (
	accessDenied     = syscall.Errno(5)
	sharingViolation = syscall.Errno(32)
)

// Retry calls change, which renames or removes a file, and repeats that for up to two
// seconds while the file is in use.
func Retry(change func() error) error {
	if runtime.GOOS != "windows" {
		return change()
	}
	return retry(change, 2*time.Second)
}

func retry(change func() error, timeout time.Duration) error {
	for end := time.Now().Add(timeout); ; time.Sleep(20 * time.Millisecond) {
		err := change()
		if !errors.Is(err, accessDenied) && !errors.Is(err, sharingViolation) {
			return err
		}
		if time.Now().After(end) {
			return fmt.Errorf("%w (if another program has the file open, close it there)", err)
		}
	}
}
