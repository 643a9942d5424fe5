package socket

import (
	"github.com/drowse-engine/drowse/internal/device"
	"github.com/drowse-engine/drowse/internal/engine"
	web "github.com/drowse-engine/drowse/internal/web/socket"
)

func networkOf(*engine.App) device.Network { return web.Network{} }
