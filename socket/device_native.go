//go:build !js

package socket

import (
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/device/fake"
)

func networkOf(app *core.App) device.Network { return fake.NetworkOf(app) }
