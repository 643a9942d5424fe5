//go:build drowse_desktop && !js

package gamepad

import _ "github.com/drowse-engine/drowse/internal/engine/host/desktop/gamepad" // gives the desktop host its gamepads
