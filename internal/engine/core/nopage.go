package core

import "github.com/drowse-engine/drowse/internal/engine/frame"

// noPage is the platform.Page of a host without one: messages go nowhere, and there are no parameters.
type noPage struct{}

func (noPage) Send(_, _ string)     {}
func (noPage) Param(string) string  { return "" }
func (noPage) URL() string          { return "" }
func (noPage) Matrix() frame.Matrix { return frame.Identity }
