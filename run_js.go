package drowse

import (
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

func run(c Config, setup func(*App) error) {
	web.Run(c.plain(), func(main *core.Scene) error { return setup((*Scene)(main).App()) })
}
