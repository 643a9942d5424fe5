//go:build drowse_desktop && !js

package pointerlock

import _ "github.com/drowse-engine/drowse/internal/engine/host/desktop/pointerlock" // lets the desktop host lock the mouse
