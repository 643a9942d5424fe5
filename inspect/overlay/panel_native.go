//go:build !js

package overlay

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/inspect"
)

// panel does nothing in a native build, which has no page.
type panel struct{ app *drowse.App }

func (*panel) write(*inspect.Report) {}

func (*panel) remove() {}
