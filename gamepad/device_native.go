//go:build !js

package gamepad

import (
	"github.com/drowse-engine/drowse/internal/device"
	"github.com/drowse-engine/drowse/internal/device/fake"
	"github.com/drowse-engine/drowse/internal/engine"
)

func gamepadsOf(app *engine.App) device.Gamepads { return fake.GamepadsOf(app) }
