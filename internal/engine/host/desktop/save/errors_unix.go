//go:build !js && !windows

package save

import (
	"errors"
	"syscall"
)

func isFull(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG)
}

// isBusy is never true here, where an open file can be replaced.
func isBusy(error) bool { return false }
