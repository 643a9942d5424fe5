//go:build !js

package overlay

import (
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/internal/engine/core"
)

// panel has no page to show itself on.
type panel struct{ app *core.App }

func (*panel) write(*inspect.Report) {}

func (*panel) remove() {}
