package sound

import (
	"github.com/drowse-engine/drowse/internal/device"
	"github.com/drowse-engine/drowse/internal/engine"
	web "github.com/drowse-engine/drowse/internal/web/sound"
)

func speakerOf(app *engine.App) device.Speaker { return web.NewSpeaker(app.Post) }

func decode(name string, data []byte) (*device.Clip, error) { return web.Decode(name, data) }

func stream(_ *engine.App, path string) (*device.Clip, error) { return web.Stream(path) }
