//go:build drowse_desktop && !js

package save

import _ "github.com/drowse-engine/drowse/internal/engine/host/desktop/save" // gives the desktop host its storage
