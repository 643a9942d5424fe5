package save

import (
	"github.com/drowse-engine/drowse/internal/device"
	"github.com/drowse-engine/drowse/internal/engine"
	web "github.com/drowse-engine/drowse/internal/web/save"
)

func storageOf(*engine.App) device.Storage { return web.Storage{} }
