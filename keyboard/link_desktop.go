//go:build drowse_desktop && !js

package keyboard

import _ "github.com/drowse-engine/drowse/internal/engine/host/desktop/keyboard" // gives the desktop host its keyboard
