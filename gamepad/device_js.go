package gamepad

import (
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	web "github.com/drowse-engine/drowse/internal/engine/host/web/gamepad"
)

func gamepadsOf(*core.App) device.Gamepads { return &web.Gamepads{} }
