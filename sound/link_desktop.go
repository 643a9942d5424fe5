//go:build drowse_desktop && !js

package sound

import _ "github.com/drowse-engine/drowse/internal/engine/host/desktop/sound" // gives the desktop host its speaker
