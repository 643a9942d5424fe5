//go:build drowse_desktop && !js

package drowse

import (
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/window"
)

func run(c Config, setup func(*App) error) {
	desktop.Run(window.Open, c.plain(), func(main *core.Scene) error { return setup((*Scene)(main).App()) })
}
