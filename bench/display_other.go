//go:build !js && !linux

package main

import (
	"context"
	"errors"

	"github.com/drowse-engine/drowse/internal/tools/meter"
)

// display exists only on Linux, since it is an Xvfb and its processes are read from procfs.
type display struct{ stop func() }

func startDisplay() (*display, error) { return nil, errors.ErrUnsupported }

func (*display) measure(context.Context, string, string, meter.Options) (meter.Sample, error) {
	return meter.Sample{}, errors.ErrUnsupported
}
