//go:build !js

package gamepad

import (
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/device/fake"
)

func gamepadsOf(app *core.App) device.Gamepads { return fake.GamepadsOf(app) }
