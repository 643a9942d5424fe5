//go:build !js

package save

import (
	"github.com/drowse-engine/drowse/internal/device"
	"github.com/drowse-engine/drowse/internal/device/fake"
	"github.com/drowse-engine/drowse/internal/engine"
)

func storageOf(app *engine.App) device.Storage { return fake.StorageOf(app).Storage }
