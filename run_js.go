package drowse

import (
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

func run(c Config, setup func(*App) error) {
	web.Run(core.Config{
		Title: c.Title, Size: c.Size, Scaling: core.Scaling(c.Scaling),
		Background: frame.Color(c.Background), Nearest: c.Filter == FilterNearest, FixedStep: c.FixedStep,
	}, func(main *core.Scene) error { return setup((*Scene)(main).App()) })
}
