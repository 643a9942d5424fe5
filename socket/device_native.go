//go:build !js

package socket

import (
	"github.com/drowse-engine/drowse/internal/device"
	"github.com/drowse-engine/drowse/internal/device/fake"
	"github.com/drowse-engine/drowse/internal/engine"
)

func networkOf(app *engine.App) device.Network { return fake.NetworkOf(app) }
