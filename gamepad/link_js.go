package gamepad

import _ "github.com/drowse-engine/drowse/internal/engine/host/web/gamepad" // gives the browser host its gamepads
