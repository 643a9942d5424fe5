//go:build drowse_desktop && !js

package socket

import _ "github.com/drowse-engine/drowse/internal/engine/host/desktop/socket" // gives the desktop host its network
