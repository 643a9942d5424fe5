package socket

import (
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	web "github.com/drowse-engine/drowse/internal/engine/host/web/socket"
)

func networkOf(*core.App) device.Network { return web.Network{} }
