//go:build drowse_desktop && !js

package fetch

import _ "github.com/drowse-engine/drowse/internal/engine/host/desktop/fetch" // gives the desktop host its HTTP client
