package sound

import (
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	web "github.com/drowse-engine/drowse/internal/engine/host/web/sound"
)

func speakerOf(app *core.App) device.Speaker { return web.NewSpeaker(app.Post) }

func decode(name string, data []byte) (*device.Clip, error) { return web.Decode(name, data) }

func stream(_ *core.App, path string) (*device.Clip, error) { return web.Stream(path) }
