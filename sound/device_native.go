//go:build !js

package sound

import (
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/device/fake"
)

func speakerOf(app *core.App) device.Speaker { return fake.SpeakerOf(app) }

func decode(name string, data []byte) (*device.Clip, error) { return fake.Decode(name, data) }

func stream(app *core.App, path string) (*device.Clip, error) {
	data, err := app.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return fake.Decode(path, data)
}
