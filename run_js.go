package drowse

import (
	"github.com/drowse-engine/drowse/internal/engine"
	"github.com/drowse-engine/drowse/internal/frame"
	"github.com/drowse-engine/drowse/internal/web"
)

func run(c Config, setup func(*App) error) {
	web.Run(engine.Config{
		Title: c.Title, Size: c.Size, Scaling: engine.Scaling(c.Scaling),
		Background: frame.Color(c.Background), Nearest: c.Filter == FilterNearest, FixedStep: c.FixedStep,
	}, func(main *engine.Scene) error { return setup(&App{(*Scene)(main)}) })
}
