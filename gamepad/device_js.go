package gamepad

import (
	"github.com/drowse-engine/drowse/internal/device"
	"github.com/drowse-engine/drowse/internal/engine"
	web "github.com/drowse-engine/drowse/internal/web/gamepad"
)

func gamepadsOf(*engine.App) device.Gamepads { return &web.Gamepads{} }
