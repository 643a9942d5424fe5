package fetch

import "github.com/drowse-engine/drowse/internal/engine/device"

func networkError(device.HTTPResponse) error { return ErrNetwork }
