//go:build !js

package overlay

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/inspect"
)

// panel has no page to show itself on.
type panel struct{ app *drowse.App }

func (*panel) write(*inspect.Report) {}

func (*panel) remove() {}
