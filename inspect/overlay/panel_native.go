//go:build !js

package overlay

import (
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/internal/engine"
)

// panel has no page to show itself on.
type panel struct{ app *engine.App }

func (*panel) write(*inspect.Report) {}

func (*panel) remove() {}
