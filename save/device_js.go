package save

import (
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	web "github.com/drowse-engine/drowse/internal/engine/host/web/save"
)

func storageOf(*core.App) device.Storage { return web.Storage{} }
