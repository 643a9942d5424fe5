//go:build drowse_desktop && !js

package ui

import _ "github.com/drowse-engine/drowse/internal/engine/host/desktop/ui" // gives the desktop host its controls
