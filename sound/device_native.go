//go:build !js

package sound

import (
	"github.com/drowse-engine/drowse/internal/device"
	"github.com/drowse-engine/drowse/internal/device/fake"
	"github.com/drowse-engine/drowse/internal/engine"
)

func speakerOf(app *engine.App) device.Speaker { return fake.SpeakerOf(app) }

func decode(name string, data []byte) (*device.Clip, error) { return fake.Decode(name, data) }

func stream(app *engine.App, path string) (*device.Clip, error) {
	data, err := app.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return fake.Decode(path, data)
}
