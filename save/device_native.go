//go:build !js

package save

import (
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/device/fake"
)

func storageOf(app *core.App) device.Storage { return fake.StorageOf(app).Storage }
