//go:build js || drowse_desktop

package drowse

import (
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

func (c Config) plain() core.Config {
	return core.Config{
		Title: c.Title, Size: c.Size, Scaling: core.Scaling(c.Scaling),
		Background: frame.Color(c.Background), Nearest: c.Filter == FilterNearest, FixedStep: c.FixedStep,
	}
}
